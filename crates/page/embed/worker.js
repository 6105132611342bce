// The one Web Worker behind all the embeds of a page. Each has a workbench of its own, with no
// storage, and they take turns.

import { loadEngine } from "../site/engine/load.js";

/** @import { Host } from "#bindings" */

/**
 * What the page sends: a message of the protocol, or a change in the guest's standing.
 * @typedef {{ id: number, message?: string | ArrayBuffer, rests?: boolean, leaves?: true }} Letter
 */

/** @typedef {{ host: Host, dueMs: number, rests: boolean }} Guest */

/** @type {Map<number, Guest>} */
const guests = new Map();
/** @type {Letter[]} */
const inbox = [];
/** @type {typeof Host | undefined} */
let Workbench;
let timer = 0;
let roundIsQueued = false;

const { port1: rounds, port2: queue } = new MessageChannel();
rounds.onmessage = goRound;

function queueRound() {
  if (!roundIsQueued) queue.postMessage(null);
  roundIsQueued = true;
}

function goRound() {
  roundIsQueued = false;
  clearTimeout(timer);
  if (!Workbench) return;
  for (const letter of inbox.splice(0)) deliver(letter, Workbench);

  let nextMs = Infinity;
  for (const [id, guest] of guests) {
    if (guest.rests) continue;
    if (guest.dueMs <= performance.now()) takeTurn(id, guest);
    nextMs = Math.min(nextMs, guest.dueMs);
  }
  const restMs = nextMs - performance.now();
  if (restMs <= 0) queueRound();
  else if (restMs < Infinity) timer = setTimeout(queueRound, Math.ceil(restMs));
}

/**
 * @param {Letter} letter
 * @param {typeof Host} NewHost
 */
function deliver({ id, message, rests, leaves }, NewHost) {
  if (leaves) {
    guests.get(id)?.host.free();
    guests.delete(id);
    return;
  }
  const guest = guests.get(id) ?? {
    host: new NewHost(crypto.getRandomValues(new BigUint64Array(1))[0]),
    dueMs: 0,
    rests: false,
  };
  guests.set(id, Object.assign(guest, { dueMs: 0, rests: rests ?? guest.rests }));
  if (typeof message === "string") guest.host.receiveText(message);
  else if (message) guest.host.receiveBinary(new Uint8Array(message));
}

/**
 * @param {number} id
 * @param {Guest} guest
 */
function takeTurn(id, guest) {
  /** @param {string | ArrayBuffer} message */
  const post = (message) =>
    postMessage({ id, message }, typeof message === "string" ? [] : [message]);
  // A save that is never answered is never tried again.
  const restMs = guest.host.turn(post, () => {});
  guest.dueMs = performance.now() + (restMs ?? Infinity);
}

onmessage = ({ data }) => {
  inbox.push(data);
  queueRound();
};

loadEngine().then(({ Host: loaded }) => {
  Workbench = loaded;
  queueRound();
}, reportError);
