// Uses the Share dialog, and provides a pattern that tries to inject HTML.

import { expect } from "@playwright/test";

import { linkTo } from "./links.js";

const name = `</life-loom><script>window.ran = true</script> "&amp;`;
const comment = "</textarea><img src=x onerror='window.ran = true'><!--";
const rule = "<img/src=x/onerror=window.ran=true>";
const file = (text) => `#N ${name}\n#C ${comment}\nx = 3, y = 3, rule = ${text}\nbo$2bo$3o!`;

/** A pattern with HTML in its name and comment, and optionally in its rule. */
export const HOSTILE = {
  name,
  comment,
  fileWithRule: file(rule),
  fragment: linkTo(file("B3/S23")),
  fragmentWithRule: linkTo(file(rule)),
};

/** Checks that none of the HTML in `HOSTILE` has become an element, or has run. */
export async function expectNoMarkup(page) {
  await expect(page.locator('img[src^="x"], script:not([src])')).toHaveCount(0);
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
}

/** Opens Share, and returns the link and the embed snippet. */
export async function openShare(ui) {
  await ui.pressInBar("Share");
  await expect(ui.button("Copy link")).toBeVisible();
  const [link, snippet] = await Promise.all(
    ["Link", "Embed"].map((label) => ui.dialog.getByLabel(label, { exact: true }).inputValue()),
  );
  return { link, snippet };
}

/** Opens Share on the local program, and gives it the public site's address. */
export async function setSiteAddress(ui, address) {
  await ui.pressInBar("Share");
  await ui.dialog.getByLabel("Public site address").fill(address);
  await ui.press("Save");
  await expect(ui.button("Copy link")).toBeVisible();
}
