// Import, Export, and the panel that tells about a pattern.

import { mkdir, readFile, writeFile } from "node:fs/promises";

import { GLIDER, drawn } from "./reference-life.js";
import { expect, test } from "./playground.js";

test("a file's name, author and comments are shown as text, in a panel that is remembered", async ({
  life,
  page,
}) => {
  const [name, author, comment] = [
    "<img src=x onerror=alert(1)>",
    "<b>Ada</b>",
    "<script>1</script>",
  ];
  await life.open();
  await life.import(
    `#N ${name}\n#O ${author}\n#C ${comment}\nx = 4, y = 4, rule = 23/36\nbo$2bo$3o$3bo!`,
  );
  await life.expectPainted(drawn([...GLIDER, "...O"], -2, -2));
  await expect(page.locator("#caption")).toContainText(`${name} HighLife B36/S23`);

  const panel = page.getByRole("complementary", { name: "Details" });
  await expect(panel).toBeHidden();
  await life.press("Details");
  for (const text of [name, author, comment, "Peak 6"]) await expect(panel).toContainText(text);
  await expect(panel.locator("img, b, script")).toHaveCount(0);
  await expect(panel.getByRole("textbox")).toHaveValue(/\nbo\$2bo\$3o\$3bo!/);
  await life.press("Clear");
  await expect(panel.getByRole("textbox")).toHaveValue(/x = 0, y = 0/);

  await page.reload();
  await life.press("Close details");
  await expect(panel).toBeHidden();
});

test("a bad text gets its place and cause beside it, and the board stays", async ({
  life,
  page,
}) => {
  await life.drawBlinker();
  await life.press("Import");
  await page.keyboard.insertText("x = 3, y = 3\nbo$2b?$3o!");
  await life.press("Open");
  await expect(life.dialog.getByRole("alert")).toContainText("Line 2, column 6: “?” means nothing");
  await expect(life.population).toHaveText("3");
  // The fault is selected, so typing mends it.
  await page.keyboard.type("o");
  await life.press("Open");
  await expect(life.dialog).toBeHidden();
  await expect(life.population).toHaveText("5");

  await life.import("<!doctype html><html><body>Glider</body></html>");
  await expect(life.dialog.getByRole("alert")).toContainText("It is a web page");
  await life.dialog.getByRole("textbox").fill("2o$2o!");
  await life.press("Stamp");
  await expect(life.dialog).toBeHidden();
  await life.drag([await life.spot(-15, -10)]);
  await expect(life.population).toHaveText("9");
});

test("a file can be dropped anywhere, and what is wrong with it is told in either language", async ({
  life,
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
  await life.open({ preset: "table" });
  await drop("my block.cells", "OO\nOO\n");
  await life.expectPainted(drawn(["OO", "OO"], -1, -1));
  await expect(page.locator("#caption")).toContainText("my block");

  await drop("bad.rle", "x = 1, y = 1, rule = B9/S23\no!");
  await expect(life.notice).toContainText(/“B9\/S23”.*cannot have 9.*board is as it was/);
  await life.press("中文");
  await expect(life.notice).toContainText(/不可能有 9 个.*棋盘保持不变/);
  await expect(life.population).toHaveText("4");

  await drop("wide.rle", "x = 5, y = 1, rule = B3/S23:P3,3\n5o!");
  await expect(life.notice).toContainText("有 2 个细胞在网格之外");
  await life.press("关闭");
  await expect(life.notice).toBeHidden();
});

test("Export saves every format, and says what one loses or cannot hold", async ({
  life,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const choose = (format) => life.dialog.getByRole("radio", { name: format }).check();
  await life.open({ pattern: "glider" });
  await life.goTo("4");
  await expect(life.generation).toHaveText("4");

  for (const [format, file, contents, losesGeneration] of [
    ["RLE", "Glider.rle", /Gen=4.*\nbo\$2bo\$3o!/s, false],
    ["Plaintext", "Glider.cells", /\n\.O\.?\n\.\.O\nOOO\n/, true],
    ["Life 1.06", "Glider.lif", /^#Life 1\.06\n(#.*\n)*(-?\d+ -?\d+\n){5}$/, true],
    ["Macrocell", "Glider.mc", /^\[M2\].*#G 4\n/s, false],
  ]) {
    await life.press("Export");
    await choose(format);
    await expect(life.dialog.getByRole("textbox")).toHaveValue(contents);
    await expect(life.dialog.getByText(/loses .*the generation/)).toHaveCount(+losesGeneration);
    const [download] = await Promise.all([page.waitForEvent("download"), life.press("Download")]);
    expect(download.suggestedFilename()).toBe(file);
    expect(await readFile(await download.path(), "utf8")).toMatch(contents);
  }

  await life.opening(() => life.import("x = 0, y = 0\no1000000000000bo!"));
  await life.press("Export");
  await choose("Plaintext");
  await expect(life.dialog.getByRole("alert")).toContainText("too large for this format");
  await expect(life.button("Download")).toBeDisabled();
  await choose("RLE");
  await life.press("Copy");
  await expect(life.button("Copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain("o1000000000000bo!");
});

test("a text too long for the box opens as soon as it is pasted there", async ({
  life,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await life.open();
  await life.press("Import");
  await page.evaluate(() => navigator.clipboard.writeText(`${"b".repeat(1 << 20)}3o!`));
  await page.keyboard.press("Control+v");
  await expect(life.dialog).toBeHidden();
  await expect(life.population).toHaveText("3");
  await expect(page.locator("#import-text")).toHaveValue("");
});
