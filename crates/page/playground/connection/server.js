// The link to `lifeloom play`: a WebSocket that finds this tab's workbench again after a reload or
// a lost connection.

import { parameter, updateVisit, visit } from "../../shared/storage.js";
import { rationRestarts } from "./restarts.js";

/** The server closes with this code when another tab has the id: this one is its duplicate. */
const TAB_IN_USE = 4409;
/** And with this one when the workbench has crashed. The next socket gets a new one. */
const WORKBENCH_ENDED = 1011;
const FIRST_RETRY_MS = 100;
const SLOWEST_RETRY_MS = 3000;

/** @type {import("../../shared/workbench.js").Connect} */
export function connectToServer(onMessage, onState) {
  let tab = visit.tab ?? crypto.randomUUID();
  let retryMs = FIRST_RETRY_MS;
  const mayRestart = rationRestarts();
  const worker = new Worker(new URL("socket-worker.js", import.meta.url), { type: "module" });

  function open() {
    updateVisit({ tab });
    const query = new URLSearchParams({ token: parameter("token") ?? "", tab });
    worker.postMessage({ address: `ws://${location.host}/socket?${query}` });
  }

  /** @param {number} code */
  function reopen(code) {
    if (code === WORKBENCH_ENDED && !mayRestart()) return onState("crashed");
    if (code === TAB_IN_USE) tab = crypto.randomUUID();
    else onState("lost");
    setTimeout(open, retryMs);
    retryMs = Math.min(2 * retryMs, SLOWEST_RETRY_MS);
  }

  worker.onerror = () => onState("crashed");
  worker.onmessage = ({ data }) => {
    if (data.opened) onState("connected");
    else if (data.closeCode) reopen(data.closeCode);
    else {
      retryMs = FIRST_RETRY_MS;
      onMessage(data);
    }
  };
  open();
  return (message) => worker.postMessage(message, typeof message === "string" ? [] : [message]);
}
