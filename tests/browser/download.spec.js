// What the static site downloads for its first screen.

import { readFile, readdir } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import { PHONE, eventually, expect, test } from "./fixtures.js";
import { DIST } from "./hosts.js";

test.use({ isolated: true });

const NEW = (await readdir(DIST)).find((name) => name.startsWith("release-"));
const FIRST_SCREEN_BYTES = 350_000;

for (const [name, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  test.describe(name, () => {
    test.use(options);
    test("the first screen, with its verdict, is under 350 KB gzipped", async ({
      ui,
      page,
      host,
    }) => {
      await ui.open();
      await expect(page.locator("#verdict")).toContainText("30");
      await eventually(() => ui.readNumber(ui.generation)).toBeGreaterThan(30);
      const files = await Promise.all(host.served.map((file) => readFile(join(DIST, file))));
      const bytes = files.reduce((sum, file) => sum + gzipSync(file).length, 0);
      expect(host.served).toContain(`${NEW}/engine/first.wasm`);
      expect(bytes, host.served.join("\n")).toBeLessThan(FIRST_SCREEN_BYTES);
      console.log(`The first screen is ${bytes} bytes gzipped.`);
    });
  });
}

test("the site asks for nothing outside its own folder", async ({ ui, context }) => {
  const requests = [];
  context.on("request", (request) => requests.push(request.url()));
  await ui.open();
  expect(requests.filter((address) => !address.startsWith(ui.address))).toEqual([]);
  expect(requests.filter((address) => address.endsWith(".wasm"))).toHaveLength(1);
});

test("the first screen does without the Snapshot dialog's code", async ({ ui, page }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await ui.open({ lang: "zh" });
  const before = fetched.length;
  await ui.press("快照");
  await expect(ui.dialog.locator(".preview + p")).toHaveText(/^第 \d+ 代 · /);
  expect(fetched.slice(before).filter((url) => url.endsWith(".js"))).not.toEqual([]);
});
