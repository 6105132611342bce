// The Patterns and Boards dialogs, and that no work is lost.

import { drawn } from "./reference-life.js";
import { Playground, expect, test } from "./playground.js";

const BLINKER = drawn(["OOO"], 3, 3);
const MARKUP = "<img src=x onerror=alert(1)>";

test("the library is searched in either language, and a pattern is opened or stamped", async ({
  life,
  page,
}) => {
  await life.open();
  await life.press("Patterns");
  const cards = life.dialog.getByRole("listitem");
  await expect.poll(() => cards.count()).toBeGreaterThan(55);
  await life.dialog.getByRole("button", { name: /^guns$/i }).click();
  await expect(life.button("Gosper glider gun")).toBeVisible();
  await expect(life.button("Acorn")).toBeHidden();

  await life.dialog.getByRole("searchbox").fill("nothing like it at all");
  await expect(life.dialog).toContainText("No pattern matches");
  await life.dialog.getByRole("searchbox").fill("橡子");
  await expect(cards.first()).toContainText(/5,206.*Charles Corderman/);
  await expect(cards.first().locator(".thumbnail .full")).toHaveAttribute("d", /^(M[^M]+){7}$/);
  await life.press("Acorn");
  await expect(life.population).toHaveText("7");
  await expect(page).toHaveURL(/pattern=acorn/);

  await life.press("Patterns");
  await life.press("Stamp Block");
  await life.settle();
  await life.drag([await life.spot(-15, -10)]);
  await expect(life.population).toHaveText("11");

  await life.press("中文");
  await expect(page.locator("#caption")).toContainText("橡子");
  await life.press("棋盘");
  await expect(life.button("橡子")).toBeVisible();
  await life.press("关闭");
  await life.press("图案");
  await expect(life.button("高斯帕滑翔机枪")).toBeVisible();
});

test("an address with an unknown preset or pattern opens the first screen", async ({ life }) => {
  await life.open({ preset: "<nonsense>" });
  await expect(life.button("Pause")).toBeVisible();
  await expect(life.notice).toBeHidden();
  await life.open({ pattern: "<nonsense>" });
  await expect(life.button("Pause")).toBeVisible();
  await expect(life.notice).toContainText("could not be found");
});

test("a new board is walled or wrapped, at the size that was typed", async ({ life, page }) => {
  await life.open();
  // A line across a grid 5 wide loses its ends to walls, and has no ends if they are joined.
  for (const [edges, population] of [
    ["Walled", "9"],
    ["Wrapped", "15"],
  ]) {
    await life.press("Boards");
    await life.dialog.getByRole("button", { name: "New board" }).click();
    await life.dialog.getByRole("radio", { name: edges }).check();
    await life.dialog.getByLabel("Height").fill("7");
    await life.dialog.getByLabel("Width").fill("0");
    await life.press("Create");
    await expect(life.dialog.getByRole("alert")).toContainText("from 1 to");
    await life.dialog.getByLabel("Width").fill("5");
    await life.opening(() => page.keyboard.press("Enter"));
    await expect(page.locator("#caption")).toContainText(/:[PT]5,7/);

    await life.drag([await life.spot(-10, 0), await life.spot(10, 0)]);
    await expect(life.population).toHaveText("5");
    await life.press("Step");
    await expect(life.population).toHaveText(population);
  }
});

test("any board can be shown as squares, stones or a table", async ({ life, page }) => {
  const live = page.locator('td[aria-selected="true"]');
  await life.drawBlinker();
  await life.show("Table");
  await expect(live).toHaveCount(3);
  await life.show("Squares");
  await life.expectPainted(BLINKER);

  await life.press("Boards");
  await life.press("Trails");
  await expect(life.button("Trails")).toHaveAttribute("aria-pressed", "true");
  await life.press("Trails");
  await page.mouse.click(5, 300);
  await expect(life.dialog).toBeHidden();

  await life.choose("Stones board");
  await life.pause();
  await life.show("Table");
  await expect(page.locator("td")).toHaveCount(32 * 32);
  await expect(live).toHaveCount(await life.number(life.population));
});

test("a preset or a file destroys no board, and My boards opens, renames and deletes", async ({
  life,
  page,
}) => {
  await life.drawBlinker();
  await life.choose("Table board");
  await expect(page).toHaveURL(/preset=table/);
  await life.press("Glider");
  await life.import("2o$2o!");
  await expect(life.population).toHaveText("4");

  const rows = await life.myBoards();
  const blinker = rows.filter({ hasText: "3 cells" });
  const table = rows.filter({ hasText: /5 cells.*Table board/ });
  await blinker.getByRole("button", { name: "Rename" }).click();
  await page.keyboard.type(`${MARKUP}\n`);
  await life.press(MARKUP);
  await life.expectPainted(BLINKER);
  await expect(page.locator("#caption")).toContainText(MARKUP);
  await expect(page).not.toHaveURL(/preset/);

  await life.myBoards();
  await table.getByRole("button", { name: "Delete" }).click();
  await page.keyboard.press("Enter");
  await expect(table).toBeVisible();
  await life.press(`Delete ${MARKUP}`);
  await life.press("Delete");
  await expect(life.population).toHaveText("0");
  await expect(blinker).toBeHidden();

  await page.reload();
  await life.myBoards();
  await table.getByRole("button").first().click();
  await expect(page.locator('td[aria-selected="true"]')).toHaveCount(5);
  await life.myBoards();
  await expect(table).toBeVisible();
  await expect(blinker).toBeHidden();
});

test("work survives a reload and a closed tab", async ({ life, page, context }) => {
  await life.drawBlinker();
  await life.expectSaved();
  await page.reload();
  await life.expectPainted(BLINKER);
  await expect(life.notice).toBeHidden();

  const asked = [];
  page.on("dialog", (dialog) => (asked.push(dialog.type()), dialog.accept()));
  await life.drag([await life.spot(0, 0)]);
  await life.expectSaved();
  await Promise.all([page.waitForEvent("close"), page.close({ runBeforeUnload: true })]);
  expect(asked).toEqual([]);

  const later = new Playground(await context.newPage(), life.address);
  await later.open();
  await expect(later.population).toHaveText("4");
  await expect(later.page.getByText("Drag to draw")).toBeHidden();
  await expect(await later.myBoards()).toHaveCount(1);
});

test("a preset's address is a new board, and Back returns to the old one", async ({
  life,
  page,
}) => {
  await life.open({ preset: "table" });
  await life.press("Glider");
  await life.expectSaved();
  await life.open({ preset: "table", lang: "en" });
  await expect(life.population).toHaveText("0");
  await page.goBack();
  await expect(life.population).toHaveText("5");
  await life.open({ preset: "table" });
  await expect(life.population).toHaveText("0");
});

test("a board that is opened in a second tab is a copy", async ({ life, page, context }) => {
  await life.drawBlinker();
  await life.expectSaved();

  // A duplicated tab starts with a copy of the original's history.
  const second = new Playground(await context.newPage(), life.address);
  const state = await page.evaluate(() => history.state);
  await second.page.addInitScript((copy) => history.replaceState(copy, ""), state);
  await second.open();
  await expect(second.notice).toContainText("this is a copy");
  await expect(second.population).toHaveText("3");
  await second.drag([await second.spot(-9, -9)]);
  await second.expectSaved();

  await page.bringToFront();
  const rows = await life.myBoards();
  await expect(rows).toHaveText([/4 cells/, /3 cells/]);
  await rows.first().getByRole("button", { name: "Delete" }).click();
  await life.press("Delete");
  await expect(life.dialog).toContainText("open in another tab");
  await expect(life.population).toHaveText("3");
});
