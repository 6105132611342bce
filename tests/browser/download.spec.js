// What the static site downloads: little for a first screen, and each tool when it is first used.

import { FIRST_SCREENS, FIRST_SCREEN_LIMIT_BYTES, gzippedBytes } from "./first-screens.js";
import { expect, test } from "./fixtures.js";

test.use({ isolated: true });

const modulesIn = (files) => files.flatMap((file) => file.match(/\w+(?=_bg\.wasm$)/) ?? []);

for (const [name, open] of Object.entries(FIRST_SCREENS)) {
  test(`${name} needs under 650 KB gzipped, all from the site's folder`, async ({
    page,
    context,
    host,
  }) => {
    const requests = [];
    context.on("request", (request) => requests.push(request.url()));
    await open(page, host.address);
    expect(requests.filter((address) => !address.startsWith(host.address))).toEqual([]);
    expect(modulesIn(host.served)).toEqual(["board"]);
    expect(await gzippedBytes(host.served)).toBeLessThan(FIRST_SCREEN_LIMIT_BYTES);
  });
}

test("the verdict needs no further download, and Snapshot fetches its code when it is opened", async ({
  ui,
  page,
  host,
}) => {
  await ui.open({ lang: "zh" });
  await expect(page.locator("#verdict")).toContainText("30");
  expect(modulesIn(host.served)).toEqual(["board"]);
  host.served.length = 0;
  await ui.press("快照");
  await expect(ui.dialog.locator(".preview + p")).toHaveText(/^第 \d+ 代 · /);
  expect(modulesIn(host.served)).toEqual(["pictures"]);
  expect(host.served.filter((file) => /\/index\/.*\.js$/.test(file))).not.toEqual([]);
});
