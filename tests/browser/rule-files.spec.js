// Rule files and zips, the palette of states, and Inspect under the rules beyond Life's family.

import { mkdir, readFile, writeFile } from "node:fs/promises";

import { expectAccessible } from "./axe.js";
import { parseRgb, themeColour } from "./colours.js";
import { embedsOf } from "./embed-element.js";
import { PHONE, eventually, expect, test } from "./fixtures.js";
import { startServer } from "./hosts.js";
import { CELL_PX, Playground } from "./playground.js";
import { zipOf } from "./zip.js";

/** A red spark (2) runs along a brown fuse (1), and leaves white ash (3). */
const SPARK = await readFile(
  new URL("../../crates/workbench/tests/fixtures/Spark.rule", import.meta.url),
  "utf8",
);
const FUSE = "x = 4, y = 2, rule = Spark\nB3A$3.A!\n";
const [BROWN, RED] = [0xc87828, 0xff0000];

/** Drops files, given by name, on the page. */
async function drop(page, files) {
  await page.evaluate((entries) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of entries) dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, Object.entries(files));
}

/** The colour of a cell, counted from the canvas's centre. */
function colourAt(ui, x, y) {
  return ui.canvas.evaluate(
    (canvas, offsets) => {
      const [left, top] = offsets.map((offset) => offset * devicePixelRatio);
      const { data } = canvas
        .getContext("2d")
        .getImageData(canvas.width / 2 + left, canvas.height / 2 + top, 1, 1);
      return (data[0] << 16) | (data[1] << 8) | data[2];
    },
    [x, y].map((at) => (at + 0.5) * CELL_PX),
  );
}

/** Checks that the board is the fuse, and that it burns. */
async function expectFuse(ui) {
  await expect(ui.page.locator("#caption")).toContainText("Spark");
  await eventually(() => colourAt(ui, -2, -1)).toBe(RED);
  expect(await colourAt(ui, -1, -1)).toBe(BROWN);
  await ui.press("Step");
  await eventually(() => colourAt(ui, -1, -1)).toBe(RED);
}

test("a pattern names its missing rule file, opens when that is dropped, and keeps it @both-hosts", async ({
  ui,
  page,
}) => {
  await ui.openEmptyPlane();
  await drop(page, { "fuse.rle": FUSE });
  await expect(ui.notice).toContainText(/needs a rule file.* Spark\.rule /);
  await drop(page, { "Spark.rule": SPARK.replace("n_states:4", "n_states:3") });
  await expect(ui.notice).toContainText("Spark.rule, line 9: There is no state 3.");
  await ui.press("中文");
  await expect(ui.notice).toContainText("Spark.rule 第 9 行：没有状态 3");
  await ui.press("English");

  await drop(page, { "Spark.rule": SPARK });
  await expect(ui.population).toHaveText("5");
  await expect(ui.notice).toBeHidden();
  await expect(ui.button("Soup search")).toBeHidden();
  await expect(page.locator("#verdict")).toContainText("settles at generation 5");
  await ui.expectSaved();
  await page.reload();
  await expectFuse(ui);
  await ui.press("Snapshot");
  await expect(ui.dialog.getByRole("img", { name: "The board after 1 generation" })).toBeVisible();
});

test("a pattern and its rule file can be dropped together, in either order", async ({
  ui,
  page,
}) => {
  await ui.openEmptyPlane();
  await drop(page, { "fuse.rle": FUSE, "Spark.rule": SPARK });
  await expectFuse(ui);
  await expect(ui.notice).toBeHidden();
});

test("of several dropped patterns the first opens, and a rule file dropped on Rule gets its cells", async ({
  ui,
  page,
}) => {
  await ui.openEmptyPlane();
  await drop(page, { "row.rle": "3o!", "block.rle": "2o$2o!" });
  await expect(ui.notice).toContainText("Only row.rle was opened");
  await ui.press("Rule");
  await expect(ui.dialog).toBeVisible();
  await drop(page, { "Spark.rule": SPARK });
  await expect(page.locator("#caption")).toContainText("Spark");
  await expect(ui.population).toHaveText("3");
  await ui.setLook("Table");
  await expect(page.locator("td[aria-selected=true]").first()).toHaveCSS(
    "background-color",
    "rgb(200, 120, 40)",
  );
});

test("Import waits for the right rule file, and Rule applies one to the board's cells", async ({
  ui,
  page,
}) => {
  await ui.openEmptyPlane();
  await ui.import(FUSE);
  const error = ui.dialog.getByRole("alert");
  await expect(error).toContainText("Spark.rule has not been given to this tab");
  for (const name of ["Other", "Spark"]) {
    await ui.dialog.getByRole("textbox").fill(SPARK.replace("Spark", name));
    await ui.press("Open");
    if (name === "Other") await expect(error).toContainText(/another rule, Other\..*Spark\.rule/);
  }
  await expect(ui.dialog).toBeHidden();
  await expectFuse(ui);

  await ui.press("Rule");
  const chooser = page.waitForEvent("filechooser");
  await ui.dialog.getByRole("button", { name: "Choose a rule file" }).click();
  const buffer = Buffer.from(SPARK.replace("2 255 0 0", "2 0 0 255"));
  await (await chooser).setFiles({ name: "Spark.rule", mimeType: "text/plain", buffer });
  await expect(ui.dialog).toBeHidden();
  await expect(ui.notice).toContainText("runs from the last edit, at generation 0");
  await eventually(() => colourAt(ui, -2, -1)).toBe(0x0000ff);
});

test("Import stays open if typing clears its error before the next frame", async ({ ui }) => {
  await ui.openEmptyPlane();
  await ui.import(FUSE);
  const error = ui.dialog.getByRole("alert");
  await expect(error).toContainText("Spark.rule");
  await ui.dialog.getByRole("textbox").fill(SPARK.replace("Spark", "Other"));
  await error.evaluate((element) => {
    const textarea = document.querySelector("#import-text");
    new MutationObserver(() => {
      if (!element.textContent) return;
      element.dataset.wasCleared = "";
      textarea.dispatchEvent(new Event("input"));
    }).observe(element, { childList: true });
  });
  await ui.press("Open");
  await ui.page.locator("[data-was-cleared]").waitFor({ state: "attached" });
  await ui.waitForEngine();
  await expect(ui.dialog).toBeVisible();
});

test("lifeloom play looks in its folders of rules, and names them @server", async ({ page }, {
  outputDir,
}) => {
  await mkdir(outputDir, { recursive: true });
  await writeFile(`${outputDir}/Spark.rule`, SPARK);
  const server = await startServer({ args: ["--rules", outputDir] });
  try {
    const ui = new Playground(page, server.address);
    await ui.openEmptyPlane();
    await drop(page, { "other.rle": FUSE.replace("Spark", "NoSuchRule") });
    await expect(ui.notice).toContainText(outputDir);
    await drop(page, { "fuse.rle": FUSE });
    await expectFuse(ui);
  } finally {
    await server.stop();
  }
});

test("a zip's patterns are listed as text, and the chosen one opens under the zip's rule", async ({
  ui,
}) => {
  const members = { "<i>blinker.rle": "3o!", "more/fuse.rle": FUSE, "Spark.rule": SPARK };
  await ui.openEmptyPlane();
  await ui.import(zipOf(members), "collection.zip");
  await expect(ui.dialog.locator(".choice")).toHaveText(["<i>blinker.rle", "fuse.rlemore"]);
  await expectAccessible(ui.page, "#zip");
  await ui.dialog.getByRole("button", { name: "fuse.rle" }).click();
  await expect(ui.dialog).toBeHidden();
  await expectFuse(ui);
});

test("a state is chosen by its name, and Inspect gives the row that changes it", async ({
  ui,
  page,
}) => {
  await ui.openPattern(FUSE + SPARK);
  await ui.press("State");
  const states = page.getByRole("radiogroup", { name: "State" });
  await expect(states.locator("span")).toHaveText(["fuse", "<b>spark</b>", "State 3"]);
  await expectAccessible(page, "#state-flyout");
  await states.getByRole("radio", { name: "spark" }).click();
  await ui.clickCell(3, 3);
  await eventually(() => colourAt(ui, 3, 3)).toBe(RED);

  await ui.press("Inspect");
  await ui.hover(-1, -1);
  const card = page.locator("#inspector");
  await expect(card).toContainText(/Now: fuse\. Next: <b>spark<\/b>\..* line 13 /);
  await expect(card.locator("code")).toHaveText("1,2,a,b,c,2 # a fuse catches");
});

test("white cells are dark on the light board, and white on the dark one", async ({ ui, page }) => {
  await ui.openPattern(FUSE.replace("B", "C") + SPARK);
  expect(await themeColour(page, "board")).toBe(0xffffff);
  await eventually(() => colourAt(ui, -2, -1)).toBeLessThan(0x404040);
  await page.emulateMedia({ colorScheme: "dark" });
  await eventually(() => colourAt(ui, -2, -1)).toBe(0xffffff);
});

test("every state of Super, Investigator and the built-in rule files has a name in Chinese", async ({
  ui,
  page,
}) => {
  await ui.openEmptyPlane();
  for (const [rule, states] of Object.entries({
    LifeSuper: 26,
    LifeInvestigator: 21,
    WireWorld: 4,
    "Langtons-Ant": 10,
    Nobili32: 32,
  })) {
    await ui.setRule(rule);
    await ui.press("中文");
    await ui.press("状态");
    const names = page.locator("#state-flyout span");
    await expect(names).toHaveText(Array(states - 1).fill(/^[^a-z]+$/));
    expect(new Set(await names.allTextContents()).size).toBe(states - 1);
    await ui.press("English");
  }
});

test("Inspect gives a cell's count under Larger than Life, in both languages", async ({
  ui,
  page,
}) => {
  await ui.openCells(["0,0", "2,2", "3,3"], "R2,C2,S1,B4-5,9");
  await ui.press("Inspect");
  await ui.clickCell(1, 1);
  const card = page.locator("#inspector");
  await expect(card).toContainText("count is 3. A birth needs 4–5, 9, so it stays empty.");
  await ui.press("中文");
  await expect(card).toContainText("计数是 3，诞生需要 4–5、9");
});

test("Share's link and embed carry the rule file", async ({ ui, page, host }) => {
  await ui.openPattern(FUSE + SPARK);
  await ui.press("Share");
  await expect(page.locator("#share-link")).toHaveValue(/#v2\./);
  const link = await page.locator("#share-link").inputValue();
  const snippet = await page.locator("#share-snippet").inputValue();
  const body = `${snippet.replace(" autoplay", "")}<life-loom>${FUSE}</life-loom>`;
  await page.route("**/post.html", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(`${host.address}post.html`);
  const [whole, lacking] = embedsOf(page, 2);
  await expect(whole.counters).toContainText("5 cells");
  await whole.step();
  await eventually(() => whole.linkContents()).toContain("@RULE Spark");
  await lacking.element.scrollIntoViewIfNeeded();
  await expect(lacking.message).toContainText(/needs a rule file.*Spark\.rule/s);

  await page.goto(link);
  await expectFuse(ui);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the last of 256 states can be chosen and drawn with", async ({ ui, page }) => {
    const table = "n_states:256\nneighborhood:Moore\nsymmetries:none";
    await ui.openCells([], `Many\n@RULE Many\n@TABLE\n${table}\n@COLORS\n255 10 20 200`);
    await ui.button("State").tap();
    await page.getByRole("radio", { name: "State 255" }).tap();
    const swatch = ui.button("State").locator(".swatch");
    expect(parseRgb(await swatch.evaluate((it) => it.style.backgroundColor))).toBe(0x0a14c8);
    await ui.touch([await ui.cellCentre(0, 0)]);
    await eventually(() => colourAt(ui, 0, 0)).toBe(0x0a14c8);
  });
});
