// The site's store, in IndexedDB, passes the cases that the program's folder does.

import { readFile } from "node:fs/promises";

import { expect, test } from "./fixtures.js";

const read = (path) => readFile(new URL(path, import.meta.url), "utf8");
const CASES = JSON.parse(await read("../storage-contract.json"));
const STORE = await read("../../crates/page/site/engine/store.js");

/** Runs in the page. */
async function runRequest([source, request]) {
  const store = await import(`data:text/javascript,${encodeURIComponent(source)}`);
  return (await store.runRequest(request)) ?? null;
}

for (const [name, steps] of Object.entries(CASES)) {
  test(name, async ({ page, context, host }) => {
    const tabs = [page, await context.newPage()];
    // Any document of the site's origin will do, and this one opens no board.
    for (const tab of tabs) await tab.goto(`${host.address}icon.svg`);
    for (const [tab, request, expected] of steps) {
      const reply = await tabs[tab].evaluate(runRequest, [STORE, request]);
      if (reply?.type === "list") {
        reply.result.Ok.sort((a, b) => a.id.localeCompare(b.id));
        for (const board of reply.result.Ok) board.savedAtMs = 0;
      }
      expect(reply, JSON.stringify(request)).toEqual(expected);
    }
  });
}
