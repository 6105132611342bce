// Checks a page's accessibility with axe-core.

import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";

import { expect } from "@playwright/test";

const AXE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");
/** The rules whose results depend on the theme. */
const COLOUR_RULES = ["color-contrast", "link-in-text-block"];

/** Checks the elements that `selector` matches against `rules`, or against axe's default rules. */
export async function expectAccessible(page, selector = "html", rules) {
  if (!(await page.evaluate(() => "axe" in window))) {
    await page.evaluate(await readFile(AXE, "utf8"));
  }
  const found = await page.evaluate(
    async ([include, runOnly]) => {
      // One row stands for the table's thousands of cells, which would take axe a minute.
      const scope = { include, exclude: "tr + tr" };
      // Preloading serves only the rules about audio, video and a locked screen orientation.
      const options = { runOnly, resultTypes: ["violations"], preload: false };
      const { violations } = await window.axe.run(scope, options);
      return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
    },
    [selector, rules],
  );
  expect(found, selector).toEqual([]);
}

/** Checks every rule in the light theme, and the rules about colour in the dark theme too. */
export async function expectAccessibleInBothThemes(page, selector) {
  await expectAccessible(page, selector);
  await setTheme(page, "dark");
  await expectAccessible(page, selector, COLOUR_RULES);
  await setTheme(page, "light");
}

async function setTheme(page, colorScheme) {
  await page.emulateMedia({ colorScheme });
  // The page's scripts hear of the change just before the next frame.
  await page.evaluate(() => new Promise(requestAnimationFrame));
}
