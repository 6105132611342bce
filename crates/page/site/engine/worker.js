// The Web Worker of the static site: it passes the page's messages to the workbench, gives the
// workbench its turns, and runs its errands to the browser's storage.

import { loadEngine } from "./load.js";
import { carryOut } from "./shelf.js";

/** @import { Host } from "#bindings" */

/** @type {(string | ArrayBuffer)[]} */
const inbox = [];
/** @type {Host | undefined} */
let host;
let timer = 0;
let turnIsQueued = false;
/** The last errand. Each waits for the one before, so that answers come in order. */
let errand = Promise.resolve();

// A message to ourselves lets the page's messages in, without the 4 ms that a timer would wait.
const { port1: turns, port2: queue } = new MessageChannel();
turns.onmessage = takeTurn;

function queueTurn() {
  if (turnIsQueued) return;
  turnIsQueued = true;
  queue.postMessage(null);
}

function takeTurn() {
  turnIsQueued = false;
  if (!host) return;
  clearTimeout(timer);
  for (const message of inbox.splice(0)) {
    if (typeof message === "string") host.receiveText(message);
    else host.receiveBinary(new Uint8Array(message));
  }
  const restMs = host.turn(post, store);
  if (restMs === 0) queueTurn();
  else if (restMs !== undefined) timer = setTimeout(queueTurn, Math.ceil(restMs));
}

/** @param {string | ArrayBuffer} message */
function post(message) {
  postMessage(message, typeof message === "string" ? [] : [message]);
}

/** @param {string} request */
function store(request) {
  errand = errand
    .then(() => carryOut(JSON.parse(request)))
    .then((answer) => {
      if (answer) host?.receiveAnswer(JSON.stringify(answer));
      queueTurn();
    })
    .catch(reportError);
}

onmessage = ({ data }) => {
  inbox.push(data);
  queueTurn();
};

loadEngine()
  .then((engine) => {
    host = new engine.Host(crypto.getRandomValues(new BigUint64Array(1))[0]);
    queueTurn();
  })
  .catch(reportError);
