// The static site's connection: the workbench, compiled to WebAssembly, in a Web Worker that is
// replaced if it crashes.

import { makeRestartLimiter } from "./restarts.js";
import { ToolWorkers } from "./tool-workers.js";

/** Time for the browser to release the old worker's locks, or its board would open as a copy. */
const RESTART_AFTER_MS = 300;

/** @type {import("../../shared/workbench.js").Connect} */
export function startWorker(onMessage, onState) {
  const mayRestart = makeRestartLimiter();
  const tools = new ToolWorkers(onMessage);
  let worker = start();

  function start() {
    const started = new Worker(new URL("../engine/worker.js", import.meta.url), { type: "module" });
    started.onmessage = ({ data }) => (data.tool ? tools.send(data) : onMessage(data));
    started.onerror = () => {
      started.onerror = started.onmessage = null;
      started.terminate();
      tools.terminateAll();
      if (!mayRestart()) return onState("crashed");
      onState("lost");
      setTimeout(() => (worker = start()), RESTART_AFTER_MS);
    };
    // The worker keeps what it is sent until its engine has loaded.
    queueMicrotask(() => onState("connected"));
    return started;
  }

  return (message) => worker.postMessage(message, typeof message === "string" ? [] : [message]);
}
