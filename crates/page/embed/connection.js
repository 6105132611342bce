// An embed's connection to the one worker of its page, which starts with the first embed and ends
// with the last.

import { SITE_URL } from "./site-url.js";

/** @import { Connect } from "../shared/workbench.js" */

/** @type {Map<number, { onMessage: Parameters<Connect>[0], onState: Parameters<Connect>[1] }>} */
const listeners = new Map();
/** @type {Worker | undefined} */
let worker;
let lastId = 0;

export class Connection {
  #id = ++lastId;

  /** @type {Connect} */
  connect = (onMessage, onState) => {
    listeners.set(this.#id, { onMessage, onState });
    try {
      worker ??= start();
      queueMicrotask(() => onState("connected"));
    } catch {
      queueMicrotask(fail);
    }
    return (message) => this.#post({ message });
  };

  /** @param {boolean} suspended A suspended board does not run, and uses no CPU time. */
  suspend(suspended) {
    this.#post({ suspended });
  }

  close() {
    this.#post({ closed: true });
    listeners.delete(this.#id);
    // Only terminating the worker frees its memory. The timeout lets a reloading embed keep it.
    setTimeout(() => listeners.size === 0 && stop());
  }

  /** @param {{ message?: string | ArrayBuffer, suspended?: boolean, closed?: true }} fields */
  #post(fields) {
    if (listeners.has(this.#id)) worker?.postMessage({ id: this.#id, ...fields });
  }
}

function start() {
  const { href } = new URL(`${RELEASE}/engine/embed-worker.js`, SITE_URL);
  // A worker must be of the page's own origin, which a blob is. It may then import from any.
  const blob = new Blob([`import ${JSON.stringify(href)};`], { type: "text/javascript" });
  const address = SITE_URL.origin === origin ? href : URL.createObjectURL(blob);
  const started = new Worker(address, { type: "module" });
  started.addEventListener("message", () => URL.revokeObjectURL(address), { once: true });
  started.onmessage = ({ data }) => listeners.get(data.id)?.onMessage(data.message);
  started.onerror = (event) => {
    // Keeps the error from the host page's own error handlers.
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
  const failed = [...listeners.values()];
  listeners.clear();
  stop();
  for (const { onState } of failed) onState("crashed");
}
