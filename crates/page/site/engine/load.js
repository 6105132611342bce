// Loads the workbench into a worker, in two parts.
//
// `first.wasm` has the functions that a first screen runs. Each of the others is a placeholder,
// which fetches `rest.wasm` when it is called; that then takes every placeholder's slot in the
// function table. A worker may block, so neither the Rust code nor the page knows of the seam.

import { instantiate } from "./instantiate.js";

/** @import { Host } from "#bindings" */

/** @returns {Promise<{ Host: typeof Host }>} */
export async function loadEngine() {
  const response = await fetch(new URL("first.wasm", import.meta.url));
  if (!response.ok) throw new Error(`${response.url}: status ${response.status}`);
  return instantiate(await response.arrayBuffer(), fetchRest);
}

/** @returns {ArrayBuffer} */
function fetchRest() {
  const request = new XMLHttpRequest();
  request.open("GET", new URL("rest.wasm", import.meta.url), false);
  request.responseType = "arraybuffer";
  request.send();
  if (request.status !== 200) throw new Error(`${request.responseURL}: status ${request.status}`);
  return request.response;
}
