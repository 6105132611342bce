// Import, Export, and the Details panel.

import { mkdir, readFile, writeFile } from "node:fs/promises";

import { expect, test } from "./fixtures.js";
import { GLIDER, fromRows } from "./reference-life.js";

test("a file's name, author and comments are shown as text, in a panel that is remembered", async ({
  ui,
  page,
}) => {
  const [name, author, comment] = [
    "<img src=x onerror=alert(1)>",
    "<b>Ada</b>",
    "<script>1</script>",
  ];
  await ui.openEmptyPlane();
  await ui.import(
    `#N ${name}\n#O ${author}\n#C ${comment}\nx = 4, y = 4, rule = 23/36\nbo$2bo$3o$3bo!`,
  );
  await ui.expectPainted(fromRows([...GLIDER, "...O"], -2, -2));
  await expect(page.locator("#caption")).toContainText(`${name} HighLife B36/S23`);

  const panel = page.getByRole("complementary", { name: "Details" });
  await expect(panel).toBeHidden();
  await ui.press("Details");
  for (const text of [name, author, comment, "Peak 6"]) await expect(panel).toContainText(text);
  await expect(panel.locator("img, b, script")).toHaveCount(0);
  await expect(panel.getByRole("textbox")).toHaveValue(/\nbo\$2bo\$3o\$3bo!/);
  await ui.press("Clear");
  await expect(panel.getByRole("textbox")).toHaveValue(/x = 0, y = 0/);

  await page.reload();
  await ui.press("Close details");
  await expect(panel).toBeHidden();
});

test("a bad text gets an error with its position and cause, and the board stays", async ({
  ui,
  page,
}) => {
  await ui.drawBlinker();
  await ui.press("Import");
  await page.keyboard.insertText("x = 3, y = 3\nbo$2b?$3o!");
  await ui.press("Open");
  await expect(ui.dialog.getByRole("alert")).toContainText("Line 2, column 6: “?” means nothing");
  await expect(ui.population).toHaveText("3");
  // The bad character is selected, so typing replaces it.
  await page.keyboard.type("o");
  await ui.press("Open");
  await expect(ui.dialog).toBeHidden();
  await expect(ui.population).toHaveText("5");

  await ui.import("<!doctype html><html><body>Glider</body></html>");
  await expect(ui.dialog.getByRole("alert")).toContainText("It is a web page");
  await ui.dialog.getByRole("textbox").fill("2o$2o!");
  await ui.press("Stamp");
  await expect(ui.dialog).toBeHidden();
  await ui.clickCell(-15, -10);
  await expect(ui.population).toHaveText("9");
});

test("a file can be dropped anywhere, and what is wrong with it is told in either language @both-hosts", async ({
  ui,
  page,
}, { outputDir }) => {
  const session = await page.context().newCDPSession(page);
  async function drop(name, contents) {
    await mkdir(outputDir, { recursive: true });
    await writeFile(`${outputDir}/${name}`, contents);
    const data = { items: [], files: [`${outputDir}/${name}`], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await session.send("Input.dispatchDragEvent", { type, x: 300, y: 30, data });
    }
  }
  await ui.open({ preset: "table" });
  await drop("my block.cells", "OO\nOO\n");
  await ui.expectPainted(fromRows(["OO", "OO"], -1, -1));
  await expect(page.locator("#caption")).toContainText("my block");

  await drop("bad.rle", "x = 1, y = 1, rule = B9/S23\no!");
  await expect(ui.notice).toContainText(/“B9\/S23”.*cannot have 9.*board is as it was/);
  await ui.press("中文");
  await expect(ui.notice).toContainText(/不可能有 9 个.*棋盘保持不变/);
  await expect(ui.population).toHaveText("4");

  await drop("wide.rle", "x = 5, y = 1, rule = B3/S23:P3,3\n5o!");
  await expect(ui.notice).toContainText("有 2 个细胞在网格之外");
  await ui.press("关闭");
  await expect(ui.notice).toBeHidden();
});

test("Export saves every format, and says what one loses or cannot hold @both-hosts", async ({
  ui,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const choose = (format) => ui.dialog.getByRole("radio", { name: format }).check();
  await ui.open({ pattern: "glider" });
  await ui.goTo("4");
  await expect(ui.generation).toHaveText("4");

  for (const [format, file, contents, losesGeneration] of [
    ["RLE", "Glider.rle", /Gen=4.*\nbo\$2bo\$3o!/s, false],
    ["Plaintext", "Glider.cells", /\n\.O\.?\n\.\.O\nOOO\n/, true],
    ["Life 1.06", "Glider.lif", /^#Life 1\.06\n(#.*\n)*(-?\d+ -?\d+\n){5}$/, true],
    ["Macrocell", "Glider.mc", /^\[M2\].*#G 4\n/s, false],
  ]) {
    await ui.press("Export");
    await choose(format);
    await expect(ui.dialog.getByRole("textbox")).toHaveValue(contents);
    await expect(ui.dialog.getByText(/loses .*the generation/)).toHaveCount(+losesGeneration);
    const [download] = await Promise.all([page.waitForEvent("download"), ui.press("Download")]);
    expect(download.suggestedFilename()).toBe(file);
    expect(await readFile(await download.path(), "utf8")).toMatch(contents);
  }

  await ui.switchBoard(() => ui.import("x = 0, y = 0\no1000000000000bo!"));
  await ui.press("Export");
  await choose("Plaintext");
  await expect(ui.dialog.getByRole("alert")).toContainText("too large for this format");
  await expect(ui.button("Download")).toBeDisabled();
  await choose("RLE");
  await ui.press("Copy");
  await expect(ui.button("Copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain("o1000000000000bo!");
});

test("a text too long for the box opens as soon as it is pasted there", async ({
  ui,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await ui.openEmptyPlane();
  await ui.press("Import");
  await page.evaluate(() => navigator.clipboard.writeText(`${"b".repeat(1 << 20)}3o!`));
  await page.keyboard.press("Control+v");
  await expect(ui.dialog).toBeHidden();
  await expect(ui.population).toHaveText("3");
  await expect(page.locator("#import-text")).toHaveValue("");
});
