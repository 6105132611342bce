// The Rule dialog.

import { expect, test } from "./fixtures.js";
import { fromRows } from "./reference-life.js";

const field = (ui) => ui.dialog.getByRole("textbox");

test("a typed rule takes effect, and Undo brings the old one back", async ({ ui, page }) => {
  await ui.drawBlinker();
  await ui.setRule("ｂ２／ｓ");
  await expect(page.locator("#caption")).toContainText("Seeds B2/S");
  // In Seeds every live cell dies, and a cell is born beside exactly two.
  await page.keyboard.press("Space");
  await ui.expectPainted(fromRows(["O.O", "...", "O.O"], 3, 2));

  await ui.press("Undo");
  await ui.press("Undo");
  await ui.press("Step");
  await ui.expectPainted(fromRows(["O", "O", "O"], 4, 2));
  await expect(page.locator("#caption")).not.toContainText("B2/S");
});

test("a mistake is explained in the user's language, and changes nothing", async ({ ui, page }) => {
  await ui.open({ preset: "table" });
  await ui.button("Rule").press("Enter");
  for (const [text, cause] of [
    ["B39/S23", "only 8 neighbours here, so it cannot have 9"],
    ["B3/S2x", /letter “x”|as in B3\/S23/],
    ["NoSuchRule", "No built-in rule has that name"],
    ["W31", "even number"],
    ["", "as in B3/S23"],
    ["B3/S23:T20,20", "keeps its own grid"],
  ]) {
    await field(ui).fill(text);
    await page.keyboard.press("Enter");
    await expect(ui.dialog.getByRole("alert")).toContainText(cause);
    await expect(field(ui)).toHaveAttribute("aria-invalid", "true");
  }
  await page.keyboard.press("Escape");
  await expect(ui.button("Rule")).toBeFocused();

  await ui.press("中文");
  await ui.press("规则");
  await expect(field(ui)).toHaveValue("B3/S23");
  await page.keyboard.type("B2/S37H\n");
  await expect(ui.dialog.getByRole("alert")).toContainText("只有 6 个邻居，不可能有 7 个");
});

test("a rule that would drop cells asks first, and a named rule keeps the grid", async ({ ui }) => {
  await ui.drawBlinker();
  // This grid ends at column 4.
  await ui.setRule("B3/S23:P10,10");
  await expect(ui.dialog.getByRole("alert")).toContainText("1 cell lies outside its grid");
  await ui.press("Cancel");
  await expect(ui.population).toHaveText("3");

  await ui.setRule("B3/S23:P10,10");
  await ui.press("Change anyway");
  await expect(ui.population).toHaveText("2");
  await ui.press("Rule");
  await ui.dialog.getByRole("button", { name: "HighLife" }).click();
  await expect(ui.page.locator("#caption")).toContainText("HighLife B36/S23:P10,10");
  for (const [typed, caption] of [
    ["hexagonal life", "B2/S34H:P10,10"],
    ["高等生命", "B36/S23:P10,10"],
  ]) {
    await ui.setRule(typed);
    await expect(ui.page.locator("#caption")).toContainText(caption);
  }
  for (let step = 0; step < 4; step++) await ui.press("Undo");
  await expect(ui.population).toHaveText("3");
});
