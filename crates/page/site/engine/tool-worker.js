// A Web Worker for one tool: the soup search or pictures, as the worker's name says. It fetches
// only that tool's module. It is sent the tool's tasks, and sends back events of the protocol.

import * as pictures from "#wasm/pictures";
import * as search from "#wasm/search";

import { runLoop } from "../../shared/worker-loop.js";

const { default: load, Tool } = self.name === "search" ? search : pictures;

runLoop(
  load().then(() => new Tool()),
  (tool, /** @type {string} */ task) => tool.receive(task),
  (tool) => {
    for (const event of tool.tick()) postMessage(event);
    return tool.hasWork() ? 0 : undefined;
  },
);
