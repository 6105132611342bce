// The Rule dialog.

import { drawn } from "./reference-life.js";
import { expect, test } from "./playground.js";

const field = (life) => life.dialog.getByRole("textbox");

test("a typed rule takes effect, and Undo brings the old one back", async ({ life, page }) => {
  await life.drawBlinker();
  await life.setRule("ｂ２／ｓ");
  await expect(page.locator("#caption")).toContainText("Seeds B2/S");
  // In Seeds every live cell dies, and a cell is born beside exactly two.
  await page.keyboard.press("Space");
  await life.expectPainted(drawn(["O.O", "...", "O.O"], 3, 2));

  await life.press("Undo");
  await life.press("Undo");
  await life.press("Step");
  await life.expectPainted(drawn(["O", "O", "O"], 4, 2));
  await expect(page.locator("#caption")).not.toContainText("B2/S");
});

test("a mistake is explained in the user's language, and changes nothing", async ({
  life,
  page,
}) => {
  await life.open({ preset: "table" });
  await life.button("Rule").press("Enter");
  for (const [text, cause] of [
    ["B39/S23", "only 8 neighbours here, so it cannot have 9"],
    ["B3/S2x", /letter “x”|as in B3\/S23/],
    ["WireWorld", "No built-in rule has that name"],
    ["W31", "even number"],
    ["", "as in B3/S23"],
    ["B3/S23:T20,20", "keeps its own grid"],
  ]) {
    await field(life).fill(text);
    await page.keyboard.press("Enter");
    await expect(life.dialog.getByRole("alert")).toContainText(cause);
    await expect(field(life)).toHaveAttribute("aria-invalid", "true");
  }
  await page.keyboard.press("Escape");
  await expect(life.button("Rule")).toBeFocused();

  await life.press("中文");
  await life.press("规则");
  await expect(field(life)).toHaveValue("B3/S23");
  await page.keyboard.type("B2/S37H\n");
  await expect(life.dialog.getByRole("alert")).toContainText("只有 6 个邻居，不可能有 7 个");
});

test("a rule that would drop cells asks first, and a named rule keeps the grid", async ({
  life,
}) => {
  await life.drawBlinker();
  // This grid ends at column 4.
  await life.setRule("B3/S23:P10,10");
  await expect(life.dialog.getByRole("alert")).toContainText("1 cell lies outside its grid");
  await life.press("Cancel");
  await expect(life.population).toHaveText("3");

  await life.setRule("B3/S23:P10,10");
  await life.press("Change anyway");
  await expect(life.population).toHaveText("2");
  await life.press("Rule");
  await life.dialog.getByRole("button", { name: "HighLife" }).click();
  await expect(life.page.locator("#caption")).toContainText("HighLife B36/S23:P10,10");
  await life.press("Undo");
  await life.press("Undo");
  await expect(life.population).toHaveText("3");
});

test("every named rule is accepted, and is in its canonical form @server", async ({
  life,
  page,
}) => {
  await life.openEmptyPlane();
  const choices = await page.locator("#rule .choice").all();
  expect(choices.length).toBeGreaterThan(15);
  for (const choice of choices.slice(1)) {
    const [name, text] = await choice.locator("span, small").allTextContents();
    await life.button("Rule").press("Enter");
    await choice.press("Enter");
    await expect(page.locator("#caption-rule")).toHaveText(`${name} ${text}`);
  }
});
