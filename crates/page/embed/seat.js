// An embed's place in the page's one worker, which starts with the first and ends with the last.

import { HOME } from "./home.js";

/** @import { Connect } from "../shared/workbench.js" */

/** @type {Map<number, { onMessage: Parameters<Connect>[0], onState: Parameters<Connect>[1] }>} */
const seated = new Map();
/** @type {Worker | undefined} */
let worker;
let lastId = 0;

export class Seat {
  #id = ++lastId;

  /** @type {Connect} */
  connect = (onMessage, onState) => {
    seated.set(this.#id, { onMessage, onState });
    try {
      worker ??= start();
      queueMicrotask(() => onState("connected"));
    } catch {
      queueMicrotask(fail);
    }
    return (message) => this.#post({ message });
  };

  /** @param {boolean} rests A resting board gets no turns, so it stands still and costs nothing. */
  rest(rests) {
    this.#post({ rests });
  }

  leave() {
    this.#post({ leaves: true });
    seated.delete(this.#id);
    // Only the worker's end gives its memory back. A board that is being replaced returns first.
    setTimeout(() => seated.size === 0 && stop());
  }

  /** @param {{ message?: string | ArrayBuffer, rests?: boolean, leaves?: true }} letter */
  #post(letter) {
    if (seated.has(this.#id)) worker?.postMessage({ id: this.#id, ...letter });
  }
}

function start() {
  const { href } = new URL(`${RELEASE}/engine/embed-worker.js`, HOME);
  // A worker must be of the page's own origin, which a blob is. It may then import from any.
  const blob = new Blob([`import ${JSON.stringify(href)};`], { type: "text/javascript" });
  const address = HOME.origin === origin ? href : URL.createObjectURL(blob);
  const started = new Worker(address, { type: "module" });
  started.addEventListener("message", () => URL.revokeObjectURL(address), { once: true });
  started.onmessage = ({ data }) => seated.get(data.id)?.onMessage(data.message);
  started.onerror = (event) => {
    // The host page's own error handlers are not to hear of it.
    event.preventDefault();
    fail();
  };
  return started;
}

function stop() {
  worker?.terminate();
  worker = undefined;
}

function fail() {
  const guests = [...seated.values()];
  seated.clear();
  stop();
  for (const { onState } of guests) onState("crashed");
}
