// The Share dialog as the tests use it, and a pattern that tries to be markup.

import { gzipSync } from "node:zlib";

import { expect } from "./playground.js";

const name = `</life-loom><script>window.ran = true</script> "&amp;`;
const comment = "</textarea><img src=x onerror='window.ran = true'><!--";
const rule = "<img/src=x/onerror=window.ran=true>";
const file = (text) => `#N ${name}\n#C ${comment}\nx = 3, y = 3, rule = ${text}\nbo$2bo$3o!`;
const pack = (text) => `v1.${gzipSync(`plane squares pause 10 -\n${text}`).toString("base64url")}`;

export const HOSTILE = {
  name,
  comment,
  fileWithRule: file(rule),
  fragment: pack(file("B3/S23")),
  fragmentWithRule: pack(file(rule)),
};

/** Checks that none of that markup has become an element, or has run. */
export async function expectNoMarkup(page) {
  await expect(page.locator('img[src^="x"], script:not([src])')).toHaveCount(0);
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
}

/** Opens Share, and returns what it offers. */
export async function share(life) {
  await life.reach("Share");
  await expect(life.button("Copy link")).toBeVisible();
  const [link, snippet] = await Promise.all(
    ["Link", "Embed"].map((label) => life.dialog.getByLabel(label, { exact: true }).inputValue()),
  );
  return { link, snippet };
}

/** Opens Share on the local program, and gives it the public site's address. */
export async function setSite(life, address) {
  await life.reach("Share");
  await life.dialog.getByLabel("Public site address").fill(address);
  await life.press("Save");
  await expect(life.button("Copy link")).toBeVisible();
}
