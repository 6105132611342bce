// The static site's soup search on several Web Workers. The workbench's tests cover how it shares
// the soups out.

import { execFile } from "node:child_process";
import { promisify } from "node:util";

import { countSearchers } from "../../crates/page/site/engine/search-workers.js";
import { expect, test } from "./fixtures.js";
import { binary } from "./hosts.js";

test.use({ isolated: true });

test("the workers are bounded by the cores and by the memory", () => {
  const count = (hardwareConcurrency, deviceMemory, userAgent = "X11; Linux") =>
    countSearchers({ hardwareConcurrency, deviceMemory, userAgent });
  expect([undefined, 1, 2, 4, 64].map((cores) => count(cores, 8))).toEqual([1, 1, 2, 3, 16]);
  expect([0.25, 1, 2].map((gib) => count(8, gib))).toEqual([1, 2, 4]);
  expect(count(8, undefined, "iPhone; Mobile/15E148")).toBe(4);
  expect(count(8, undefined)).toBe(7);
});

/**
 * Runs in the search's worker. It gives it four cores, and tells the page how many workers it has
 * running, and how many replies with soups it has had.
 */
function watchWorkers() {
  Object.defineProperty(navigator, "hardwareConcurrency", { value: 4 });
  const channel = new BroadcastChannel("workers");
  const seen = { running: 0, replies: 0 };
  const note = (name, change) =>
    channel.postMessage(Object.assign(seen, { [name]: seen[name] + change }));
  self.Worker = class extends Worker {
    constructor(...parameters) {
      super(...parameters);
      note("running", 1);
      this.addEventListener("message", ({ data }) => data.includes("xs4_33") && note("replies", 1));
    }
    terminate() {
      super.terminate();
      note("running", -1);
    }
  };
}

/**
 * Starts an endless search, whose worker runs `setUp` first. Returns a function that reads what
 * `watchWorkers` has seen.
 */
async function startWatchedSearch(ui, page, context, setUp = "") {
  await context.route("**/engine/tool-worker.js", async (route) => {
    const response = await route.fetch();
    const body = `${setUp};(${watchWorkers})();${await response.text()}`;
    await route.fulfill({ response, body });
  });
  await ui.openEmptyPlane();
  await page.evaluate(() => {
    window.channel = new BroadcastChannel("workers");
    window.channel.onmessage = ({ data }) => (window.seen = data);
  });
  await ui.press("Soup search");
  await page.locator("#search").getByLabel("Seed").fill("loom");
  await ui.press("Search");
  return () => page.evaluate(() => window.seen ?? {});
}

const soupsShown = async (page) =>
  parseInt((await page.locator("#search-progress").textContent()).replaceAll(",", "")) || 0;

/** Stops the search, and compares its counts with the command line's for as many soups. */
async function stopAndCompare(ui, page) {
  await ui.press("Stop");
  await expect(ui.button("Resume")).toBeVisible();
  const options = ["--seed", "loom", "--soups", String(await soupsShown(page)), "--json"];
  const { stdout } = await promisify(execFile)(binary(), ["census", ...options]);
  const expected = JSON.parse(stdout).objects.map((it) => [
    it.apgcode,
    it.count.toLocaleString("en"),
  ]);
  const found = await page
    .locator("#search")
    .getByRole("listitem")
    .evaluateAll((items) =>
      items.map((item) => ["code", "b"].map((tag) => item.querySelector(tag).textContent)),
    );
  expect(Object.fromEntries(found)).toEqual(Object.fromEntries(expected));
}

test("several workers search from one download, and end at Stop with exact counts", async ({
  ui,
  page,
  context,
  host,
}) => {
  const seen = await startWatchedSearch(ui, page, context);
  await expect.poll(async () => (await seen()).replies).toBeGreaterThan(10);
  expect((await seen()).running).toBe(2);
  await stopAndCompare(ui, page);
  await expect.poll(async () => (await seen()).running).toBe(0);
  expect(host.served.filter((file) => file.endsWith("search_bg.wasm"))).toHaveLength(1);
});

test("the search goes on if its other workers crash", async ({ ui, page, context }) => {
  const crash = `self.Worker = class extends Worker {
    constructor() { super(URL.createObjectURL(new Blob(["throw new Error('crashed')"]))); }
  }`;
  const seen = await startWatchedSearch(ui, page, context, crash);
  await expect.poll(() => soupsShown(page)).toBeGreaterThan(2000);
  expect(await seen()).toEqual({ running: 2, replies: 0 });
  await expect(page.locator("#search").getByRole("alert")).toBeEmpty();
  await stopAndCompare(ui, page);
});
