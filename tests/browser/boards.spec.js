// The Patterns and Boards dialogs, and saving boards across reloads and tabs.

import { eventually, expect, test } from "./fixtures.js";
import { Playground } from "./playground.js";
import { fromRows } from "./reference-life.js";

const BLINKER = fromRows(["OOO"], 3, 3);
const MARKUP = "<img src=x onerror=alert(1)>";

test("the library is searched in either language, and a pattern is opened or stamped", async ({
  ui,
  page,
}) => {
  await ui.openEmptyPlane();
  await ui.press("Patterns");
  const cards = ui.dialog.getByRole("listitem");
  await eventually(() => cards.count()).toBeGreaterThan(55);
  await ui.dialog.getByRole("button", { name: /^guns$/i }).click();
  await expect(ui.button("Gosper glider gun")).toBeVisible();
  await expect(ui.button("Acorn")).toBeHidden();

  await ui.dialog.getByRole("searchbox").fill("nothing like it at all");
  await expect(ui.dialog).toContainText("No pattern matches");
  await ui.dialog.getByRole("searchbox").fill("橡子");
  await expect(cards.first()).toContainText(/5,206.*Charles Corderman/);
  await expect(cards.first().locator(".thumbnail .full")).toHaveAttribute("d", /^(M[^M]+){7}$/);
  await ui.press("Acorn");
  await expect(ui.population).toHaveText("7");
  await expect(page).toHaveURL(/pattern=acorn/);

  await ui.press("Patterns");
  await ui.press("Stamp Block");
  await ui.waitForEngine();
  await ui.clickCell(-15, -10);
  await expect(ui.population).toHaveText("11");

  await ui.press("中文");
  await expect(page.locator("#caption")).toContainText("橡子");
  await ui.press("棋盘");
  await expect(ui.button("橡子")).toBeVisible();
  await ui.press("关闭");
  await ui.press("图案");
  await expect(ui.button("高斯帕滑翔机枪")).toBeVisible();
});

test("an address with an unknown preset or pattern opens the first screen", async ({ ui }) => {
  await ui.open({ preset: "<nonsense>" });
  await expect(ui.button("Pause")).toBeVisible();
  await expect(ui.notice).toBeHidden();
  await ui.open({ pattern: "<nonsense>" });
  await expect(ui.button("Pause")).toBeVisible();
  await expect(ui.notice).toContainText("could not be found");
});

test("a new board is walled or wrapped, at the size that was typed", async ({ ui, page }) => {
  await ui.openEmptyPlane();
  // A line across a grid 5 wide loses its ends to walls, and has no ends if they are joined.
  for (const [edges, population] of [
    ["Walled", "9"],
    ["Wrapped", "15"],
  ]) {
    await ui.press("Boards");
    await ui.dialog.getByRole("button", { name: "New board" }).click();
    await ui.dialog.getByRole("radio", { name: edges }).check();
    await ui.dialog.getByLabel("Height").fill("7");
    await ui.dialog.getByLabel("Width").fill("0");
    await ui.press("Create");
    await expect(ui.dialog.getByRole("alert")).toContainText("from 1 to");
    await ui.dialog.getByLabel("Width").fill("5");
    await ui.switchBoard(() => page.keyboard.press("Enter"));
    await expect(page.locator("#caption")).toContainText(/:[PT]5,7/);

    await ui.dragAcross([-10, 0], [10, 0]);
    await expect(ui.population).toHaveText("5");
    await ui.press("Step");
    await expect(ui.population).toHaveText(population);
  }
});

test("any board can be shown as squares, stones or a table", async ({ ui, page }) => {
  const live = page.locator('td[aria-selected="true"]');
  await ui.drawBlinker();
  await ui.setLook("Table");
  await expect(live).toHaveCount(3);
  await ui.setLook("Squares");
  await ui.expectPainted(BLINKER);

  await ui.press("Boards");
  await ui.press("Trails");
  await expect(ui.button("Trails")).toHaveAttribute("aria-pressed", "true");
  await ui.press("Trails");
  await page.mouse.click(5, 300);
  await expect(ui.dialog).toBeHidden();

  await ui.newBoard("Stones board");
  await ui.pause();
  await ui.setLook("Table");
  await expect(page.locator("td")).toHaveCount(32 * 32);
  await expect(live).toHaveCount(await ui.readNumber(ui.population));
});

test("Clear keeps the view and the drawing, which Export all and Import all bring back", async ({
  ui,
  page,
}) => {
  await ui.drawBlinker();
  await ui.switchBoard(() => ui.press("Clear"));
  await ui.press("Undo");
  await ui.expectPainted(BLINKER);

  const rows = await ui.openMyBoards();
  const started = page.waitForEvent("download");
  await ui.press("Export all");
  const file = await (await started).path();
  await rows.filter({ hasText: "3 cells" }).getByRole("button", { name: "Delete" }).press("Enter");
  await ui.button("Delete").press("Enter");
  await expect(rows).toHaveCount(1);

  const chooser = page.waitForEvent("filechooser");
  await ui.press("Import all");
  await (await chooser).setFiles(file);
  await expect(ui.dialog).toContainText("Added 1 board to My boards. 1 was there already.");
  await expect(rows.first()).toContainText("3 cells");
});

test("a preset or a file destroys no board, and My boards opens, renames and deletes @both-hosts", async ({
  ui,
  page,
}) => {
  await ui.drawBlinker();
  await ui.newBoard("Table board");
  await expect(page).toHaveURL(/preset=table/);
  await ui.press("Glider");
  await ui.import("2o$2o!");
  await expect(ui.population).toHaveText("4");

  const rows = await ui.openMyBoards();
  const blinker = rows.filter({ hasText: "3 cells" });
  const table = rows.filter({ hasText: /5 cells.*Table board/ });
  await blinker.getByRole("button", { name: "Rename" }).click();
  await page.keyboard.type(`${MARKUP}\n`);
  await ui.press(MARKUP);
  await ui.expectPainted(BLINKER);
  await expect(page.locator("#caption")).toContainText(MARKUP);
  await expect(page).not.toHaveURL(/preset/);

  await ui.openMyBoards();
  await table.getByRole("button", { name: "Delete" }).click();
  await page.keyboard.press("Enter");
  await expect(table).toBeVisible();
  await ui.press(`Delete ${MARKUP}`);
  await ui.press("Delete");
  await expect(ui.population).toHaveText("0");
  await expect(blinker).toBeHidden();

  await page.reload();
  await ui.openMyBoards();
  await table.getByRole("button").first().click();
  await expect(page.locator('td[aria-selected="true"]')).toHaveCount(5);
  await ui.openMyBoards();
  await expect(table).toBeVisible();
  await expect(blinker).toBeHidden();
});

test("work survives a reload and a closed tab @both-hosts", async ({ ui, page, context }) => {
  await ui.drawBlinker();
  await ui.expectSaved();
  await page.reload();
  await ui.expectPainted(BLINKER);
  await expect(ui.notice).toBeHidden();

  const asked = [];
  page.on("dialog", (dialog) => (asked.push(dialog.type()), dialog.accept()));
  await ui.clickCell(0, 0);
  await ui.expectSaved();
  await Promise.all([page.waitForEvent("close"), page.close({ runBeforeUnload: true })]);
  expect(asked).toEqual([]);

  const later = new Playground(await context.newPage(), ui.address);
  await later.open();
  await expect(later.population).toHaveText("4");
  await expect(later.page.getByText("Drag to draw")).toBeHidden();
  await expect(await later.openMyBoards()).toHaveCount(1);
});

test("a preset's address is a new board, and Back returns to the old one", async ({ ui, page }) => {
  await ui.open({ preset: "table" });
  await ui.press("Glider");
  await ui.expectSaved();
  await ui.open({ preset: "table", lang: "en" });
  await expect(ui.population).toHaveText("0");
  await page.goBack();
  await expect(ui.population).toHaveText("5");
  await ui.open({ preset: "table" });
  await expect(ui.population).toHaveText("0");
});

test("a board that is opened in a second tab is a copy @both-hosts", async ({
  ui,
  page,
  context,
}) => {
  await ui.drawBlinker();
  await ui.expectSaved();

  // A duplicated tab starts with a copy of the original's history.
  const second = new Playground(await context.newPage(), ui.address);
  const state = await page.evaluate(() => history.state);
  await second.page.addInitScript((copy) => history.replaceState(copy, ""), state);
  await second.open();
  await expect(second.notice).toContainText("this is a copy");
  await expect(second.population).toHaveText("3");
  await second.clickCell(-9, -9);
  await second.expectSaved();

  await page.bringToFront();
  const rows = await ui.openMyBoards();
  await expect(rows).toHaveText([/4 cells/, /3 cells/]);
  await rows.first().getByRole("button", { name: "Delete" }).click();
  await ui.press("Delete");
  await expect(ui.dialog).toContainText("open in another tab");
  await expect(ui.population).toHaveText("3");
});
