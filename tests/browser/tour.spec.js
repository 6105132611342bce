// The guided tour.
// What it says about the library's patterns is checked by the library's own tests.

import { expectAccessible } from "./axe.js";
import { Embed } from "./embed-element.js";
import { expect, test } from "./fixtures.js";
import { BLOCK, fromRows } from "./reference-life.js";
import { setSiteAddress } from "./share-dialog.js";

test("the help leads to the tour, whose boards do what it says", async ({ ui, page }) => {
  test.slow();
  await ui.openEmptyPlane();
  await ui.press("Help");
  const opening = page.context().waitForEvent("page");
  await ui.dialog.getByRole("link", { name: "Take the guided tour" }).click();
  const tour = await opening;
  tour.on("console", (message) => message.type() === "error" && ui.errors.push(message.text()));
  await expect(tour.locator("section h2")).toHaveText([
    "The rules",
    "Still lifes",
    "Oscillators",
    "The glider",
    "The gun",
    "Methuselahs",
  ]);

  for (const [name, steps, outcome] of [
    ["loneliness", 1, []],
    ["survival", 1, fromRows(["O"], 1, 1)],
    ["crowding", 1, fromRows(["OOO", "O.O", "OOO"])],
    ["birth", 1, fromRows(BLOCK)],
    ["rowOfFour", 2, fromRows([".OO.", "O..O", ".OO."], 0, -1)],
  ]) {
    const embed = new Embed(tour.locator(`[data-name="${name}"]`));
    await embed.element.scrollIntoViewIfNeeded();
    await embed.expectGenerationAbove(-1);
    await embed.step(steps);
    await embed.expectPainted(outcome);
  }
  for (const element of await tour.locator("life-loom[pattern]").all()) {
    await element.scrollIntoViewIfNeeded();
    await new Embed(element).expectGenerationAbove(-1);
  }
  await expectAccessible(tour);
});

test("the tour is all in Chinese on request, and fits a small dark phone", async ({ ui, page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.emulateMedia({ colorScheme: "dark", reducedMotion: "reduce" });
  await page.goto(`${ui.address}tour.html`);
  await ui.press("中文");
  await expect(page.getByRole("group", { name: "科克星系" })).toContainText("第 0 代");
  const words = await page.locator("main [data-text]").allTextContents();
  expect(words.filter((text) => !/\p{Script=Han}/u.test(text))).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await expectAccessible(page);

  await page.locator(".closing a").click();
  await expect(ui.button("开始")).toBeVisible();
});

test("the local program links to the tour once it knows of a site @server", async ({ ui }) => {
  const link = ui.dialog.getByRole("link", { name: "Take the guided tour" });
  await ui.openEmptyPlane();
  const asked = ui.page.waitForResponse(/\/site\?/);
  await ui.press("Help");
  await asked;
  await expect(link).toBeHidden();
  await ui.press("Close");
  await setSiteAddress(ui, "example.org/life");
  await ui.press("Close");
  await ui.press("Help");
  await expect(link).toHaveAttribute("href", "https://example.org/life/tour.html?lang=en");
});
