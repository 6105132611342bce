// The guided tour. The figures of the library's patterns are proved with the library.

import { expectAccessible } from "./axe.js";
import { Embed } from "./embed-element.js";
import { BLOCK, drawn } from "./reference-life.js";
import { expect, test } from "./playground.js";
import { setSite } from "./share-dialog.js";

test("the help leads to the tour, whose boards do what it says @site", async ({ life, page }) => {
  test.slow();
  await life.open();
  await life.press("Help");
  const opening = page.context().waitForEvent("page");
  await life.dialog.getByRole("link", { name: "Take the guided tour" }).click();
  const tour = await opening;
  tour.on("console", (message) => message.type() === "error" && life.errors.push(message.text()));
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
    ["survival", 1, drawn(["O"], 1, 1)],
    ["crowding", 1, drawn(["OOO", "O.O", "OOO"])],
    ["birth", 1, drawn(BLOCK)],
    ["rowOfFour", 2, drawn([".OO.", "O..O", ".OO."], 0, -1)],
  ]) {
    const embed = new Embed(tour.locator(`[data-name="${name}"]`));
    await embed.element.scrollIntoViewIfNeeded();
    await embed.expectPast(-1);
    await embed.step(steps);
    await embed.expectPainted(outcome);
  }
  for (const element of await tour.locator("life-loom[pattern]").all()) {
    await element.scrollIntoViewIfNeeded();
    await new Embed(element).expectPast(-1);
  }
  await expectAccessible(tour);
});

test("the tour is all in Chinese on request, and fits a small dark phone @site", async ({
  life,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.emulateMedia({ colorScheme: "dark", reducedMotion: "reduce" });
  await page.goto(`${life.address}tour.html`);
  await life.press("中文");
  await expect(page.getByRole("group", { name: "科克星系" })).toContainText("第 0 代");
  const words = await page.locator("main [data-text]").allTextContents();
  expect(words.filter((text) => !/\p{Script=Han}/u.test(text))).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await expectAccessible(page);

  await page.locator(".closing a").click();
  await expect(life.button("开始")).toBeVisible();
});

test("the local program links to the tour once it knows of a site @server", async ({ life }) => {
  const link = life.dialog.getByRole("link", { name: "Take the guided tour" });
  await life.open();
  const asked = life.page.waitForResponse(/\/site\?/);
  await life.press("Help");
  await asked;
  await expect(link).toBeHidden();
  await life.press("Close");
  await setSite(life, "example.org/life");
  await life.press("Close");
  await life.press("Help");
  await expect(link).toHaveAttribute("href", "https://example.org/life/tour.html?lang=en");
});
