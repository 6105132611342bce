// The connection to `lifeloom play`: a WebSocket that reattaches to this tab's workbench after a
// reload or a lost connection.

import { urlParameter } from "../../shared/url.js";
import { historyState, updateHistoryState } from "./history-state.js";
import { makeRestartLimiter } from "./restarts.js";

/** The close code when another tab has this tab's id, as after Duplicate Tab. */
const TAB_IN_USE = 4409;
/** The close code when the workbench has crashed. The next socket gets a new workbench. */
const WORKBENCH_ENDED = 1011;
const FIRST_RETRY_MS = 100;
const MAX_RETRY_MS = 3000;

/** @type {import("../../shared/workbench.js").Connect} */
export function connectToServer(onMessage, onState) {
  let tab = historyState.tab ?? crypto.randomUUID();
  let retryMs = FIRST_RETRY_MS;
  const mayRestart = makeRestartLimiter();
  const worker = new Worker(new URL("socket-worker.js", import.meta.url), { type: "module" });

  function open() {
    updateHistoryState({ tab });
    const query = new URLSearchParams({ token: urlParameter("token") ?? "", tab });
    worker.postMessage({ address: `ws://${location.host}/socket?${query}` });
  }

  /** @param {number} code */
  function reopen(code) {
    if (code === WORKBENCH_ENDED && !mayRestart()) return onState("crashed");
    if (code === TAB_IN_USE) tab = crypto.randomUUID();
    else onState("lost");
    setTimeout(open, retryMs);
    retryMs = Math.min(2 * retryMs, MAX_RETRY_MS);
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
