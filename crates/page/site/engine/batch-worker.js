// A Web Worker that searches batches of soups for the search's own worker. It is sent the compiled
// module first, and then requests, each of which it answers.

import load, { Batches } from "#wasm/search";

/** @type {Promise<Batches>} */
let loading;

/** @param {MessageEvent<WebAssembly.Module | string>} event */
onmessage = async ({ data }) => {
  if (typeof data === "string") {
    const reply = (await loading).answer(data);
    if (reply) postMessage(reply);
  } else {
    loading = load({ module_or_path: data }).then(() => new Batches());
  }
};
