// A Web Worker for one tool: the soup search or pictures, as the worker's name says. It fetches
// only that tool's module. It is sent the tool's tasks, and sends back events of the protocol.

import * as pictures from "#wasm/pictures";
import * as search from "#wasm/search";

import { runLoop } from "../../shared/worker-loop.js";
import { SearchWorkers } from "./search-workers.js";

/** Compiles the module here, so that the search's other workers need not fetch or compile it. */
async function loadSearch() {
  const response = await fetch(new URL("search_bg.wasm", import.meta.url));
  const module = await WebAssembly.compile(await response.arrayBuffer());
  await search.default({ module_or_path: module });
  return search.Tool.withWorkers(new SearchWorkers(module));
}

async function loadPictures() {
  await pictures.default();
  return new pictures.Tool();
}

runLoop(
  self.name === "search" ? loadSearch() : loadPictures(),
  (tool, /** @type {string} */ task) => tool.receive(task),
  (tool) => {
    for (const event of tool.tick()) postMessage(event);
    return tool.hasWork() ? 0 : undefined;
  },
);
