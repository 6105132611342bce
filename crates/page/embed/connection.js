// An embed's connection to the one worker of its page, which starts with the first embed and ends
// with the last.

import { fetchCurrentRelease } from "../shared/current-release.js";
import { noteWorkerError, watchPolicy } from "./failure.js";
import { SITE_URL } from "./site-url.js";

/** @import { Connect } from "../shared/workbench.js" */

/**
 * Why the worker has ended: it `crashed` after it had answered, it was `notStarted`, or it was
 * `outdated`, and the next worker will be of the site's current release.
 * @typedef {"crashed" | "notStarted" | "outdated"} Failure
 */

/** @type {Map<number, { onMessage: Parameters<Connect>[0], onFailure: Connection["onFailure"] }>} */
const listeners = new Map();
/** @type {Worker | undefined} */
let worker;
let lastId = 0;
/** The folder that workers come from. It changes if this script was cached before a deployment. */
let release = RELEASE;
/** @type {Set<string>} */
const failedReleases = new Set();

export class Connection {
  #id = ++lastId;
  /** @type {(failure: Failure) => void} */
  onFailure = () => {};

  /** @type {Connect} */
  connect = (onMessage, onState) => {
    listeners.set(this.#id, { onMessage, onFailure: (failure) => this.onFailure(failure) });
    watchPolicy();
    try {
      worker ??= start(release);
      queueMicrotask(() => onState("connected"));
    } catch {
      fail(release, false);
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
    this.onFailure = () => {};
    // Only terminating the worker frees its memory. The timeout lets a reloading embed keep it.
    setTimeout(() => listeners.size === 0 && stop());
  }

  /** @param {{ message?: string | ArrayBuffer, suspended?: boolean, closed?: true }} fields */
  #post(fields) {
    if (listeners.has(this.#id)) worker?.postMessage({ id: this.#id, ...fields });
  }
}

/** @param {string} folder A release's. */
function start(folder) {
  const { href } = new URL(`${folder}/engine/embed-worker.js`, SITE_URL);
  // A worker must be of the page's own origin, which a blob is. It may then import from any.
  const blob = new Blob([`import ${JSON.stringify(href)};`], { type: "text/javascript" });
  const address = SITE_URL.origin === origin ? href : URL.createObjectURL(blob);
  const started = new Worker(address, { type: "module", name: PROTOCOL });
  let hasAnswered = false;
  started.onmessage = ({ data }) => {
    if (!hasAnswered) URL.revokeObjectURL(address);
    hasAnswered = true;
    listeners.get(data.id)?.onMessage(data.message);
  };
  started.onerror = (event) => {
    // Keeps the error from the host page's own error handlers.
    event.preventDefault();
    URL.revokeObjectURL(address);
    noteWorkerError(event.message ?? "");
    if (worker === started) fail(folder, hasAnswered);
  };
  return started;
}

function stop() {
  worker?.terminate();
  worker = undefined;
}

/**
 * @param {string} folder
 * @param {boolean} hasAnswered
 */
async function fail(folder, hasAnswered) {
  const failed = [...listeners.values()];
  listeners.clear();
  stop();
  if (!hasAnswered) failedReleases.add(folder);
  const failure = hasAnswered ? "crashed" : (await findNewRelease()) ? "outdated" : "notStarted";
  for (const { onFailure } of failed) onFailure(failure);
}

/** Changes to the site's current release, unless that has failed too. Returns whether it did. */
async function findNewRelease() {
  const current = await fetchCurrentRelease(SITE_URL);
  if (!current || failedReleases.has(current)) return false;
  release = current;
  return true;
}
