// Links, their QR codes and the Share dialog.

import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";

import jsQR from "jsqr";

import { expectAccessible } from "./axe.js";
import { startServer, startSite } from "./hosts.js";
import { GLIDER, drawn } from "./reference-life.js";
import { Playground, expect, test } from "./playground.js";
import { HOSTILE, expectNoMarkup, setSite, share } from "./share-dialog.js";

const FIXTURES = new URL("../../crates/workbench/tests/fixtures/links-v1.txt", import.meta.url);
const LINKS = Object.fromEntries(
  (await readFile(FIXTURES, "utf8")).split("\n").map((line) => line.split(" ")),
);

async function visit(life, fragment) {
  await life.page.goto(`${life.address}#${fragment}`);
  await life.generation.waitFor();
}

/** What an independent reader finds in the pixels of a screenshot. */
async function scan(page, locator) {
  const png = (await locator.screenshot()).toString("base64");
  const { width, height, grey } = await page.evaluate(async (base64) => {
    const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    const image = await createImageBitmap(new Blob([bytes]));
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    const { data } = context.getImageData(0, 0, image.width, image.height);
    const reds = data.filter((_, at) => at % 4 === 0);
    const text = Array.from(reds, (red) => String.fromCharCode(red)).join("");
    return { width: image.width, height: image.height, grey: text };
  }, png);
  const rgba = new Uint8ClampedArray(4 * grey.length).map((_, at) => grey.charCodeAt(at >> 2));
  return jsQR(rgba, width, height)?.data;
}

test("a link made on each host opens on the other, as it was seen @server", async ({
  life,
  page,
  context,
}) => {
  const site = await startSite();
  await life.open();
  await life.opening(() => life.import("x = 3, y = 3, rule = B36/S23\nbo$2bo$3o!"));
  await life.goTo("8");
  await expect(life.generation).toHaveText("8");
  await page.locator("#speed").fill("1");
  await life.fit();
  await life.drag([await life.spot(0, 0), await life.spot(4.5, 1.5)], { button: "right" });
  const seen = drawn(GLIDER, 3, 0);
  await life.expectPainted(seen);

  await setSite(life, site.address);
  const link = await life.dialog.getByLabel("Link", { exact: true }).inputValue();
  expect(link.startsWith(`${site.address}#v1.`)).toBe(true);
  const contents = String(gunzipSync(Buffer.from(link.split("#v1.")[1], "base64url")));
  expect(contents).toContain("bo$2bo$3o!");
  const snippet = await life.dialog.getByLabel("Embed").inputValue();
  expect(link + contents + snippet).not.toContain(new URL(life.address).searchParams.get("token"));

  async function expectBoard(other, generation, cells) {
    await expect(other.generation).toHaveText(generation);
    await expect(other.page.locator("#caption-rule")).toContainText("B36/S23");
    await expect(other.page.locator("#speed-text")).toHaveText("2 a second");
    await other.expectPainted(cells);
  }
  const there = new Playground(await context.newPage(), site.address);
  await there.page.goto(link);
  await expectBoard(there, "8", seen);

  await there.goTo("12");
  await expect(there.generation).toHaveText("12");
  const back = (await share(there)).link;
  await page.bringToFront();
  await page.goto(life.address + new URL(back).hash);
  await expectBoard(life, "12", drawn(GLIDER, 4, 1));
  expect(there.errors).toEqual([]);
  await site.stop();
});

test("links of version 1 open", async ({ life, page }) => {
  await visit(life, LINKS.glider);
  await expect(life.generation).toHaveText("12");
  await expect(page.locator("#caption")).toContainText(/Walker.*B36\/S23/s);
  await expect(page.locator("#speed-text")).toHaveText("20 a second");
  // Its view has the middle of cell (5, -3) in the centre, and cells of 32 px.
  await life.drag([await life.spot(0, 0), await life.spot(1, 1)], { button: "right" });
  await life.expectPainted(drawn(GLIDER, -3, 0), 32);

  await visit(life, LINKS.table);
  await expect(page.locator('td[aria-selected="true"]')).toHaveCount(4);
  await expect(page.locator('[data-row="1"] [data-col="1"]')).toHaveAttribute(
    "aria-selected",
    "true",
  );

  await visit(life, LINKS.stones);
  await expect(page.locator(".stones-view")).toBeVisible();
  await expect(life.button("Pause")).toBeVisible();
  await expect(life.population).toHaveText("3");

  await visit(life, LINKS.macrocell);
  await expect(life.generation).toHaveText("1.000×10³⁰");
  await visit(life, LINKS.library);
  await life.press("中文");
  await expect(page.locator("#caption-name")).toHaveText("闪烁器");
});

test("a link destroys nothing, Back leaves it, and a reload resumes its edits", async ({
  life,
  page,
}) => {
  await life.drawBlinker();
  await life.expectSaved();
  await visit(life, LINKS.glider);
  await expect(life.population).toHaveText("5");
  await page.goBack();
  await expect(life.population).toHaveText("3");
  await page.goForward();
  await expect(life.population).toHaveText("5");
  await page.reload();
  await expect(life.population).toHaveText("5");
  expect(page.url()).toContain(LINKS.glider);

  await life.drag([await life.spot(10, 0)]);
  await life.expectSaved();
  expect(page.url()).not.toContain("#");
  await page.reload();
  await expect(life.population).toHaveText("6");
  await visit(life, LINKS.glider);
  await expect(life.population).toHaveText("5");
  await expect(await life.myBoards()).toHaveText([/6 cells/, /3 cells/]);
});

test("a link that is cut off, too long or too new gets a message", async ({ life, page }) => {
  await visit(life, LINKS.glider.slice(0, -5));
  await expect(life.notice).toContainText("damaged or cut short");
  await expect(page.locator("#verdict")).toContainText("gun, period 30");
  await visit(life, "v2.AAAA");
  await expect(life.notice).toContainText("later Lifeloom");
  await visit(life, `v1.${"\\".repeat(70_000)}`);
  await expect(life.notice).toContainText("damaged or cut short");

  await life.press("Import");
  const box = life.dialog.getByRole("textbox");
  await box.fill(`https://example.org/#${LINKS.glider.slice(0, -5)}`);
  await life.press("Open");
  await expect(life.dialog.getByRole("alert")).toContainText("damaged or cut short");
  await box.fill(`https://example.org/#${LINKS.glider}`);
  await life.press("Open");
  await expect(page.locator("#caption-name")).toHaveText("Walker");
});

test("a smaller window draws back to show all that the writer saw @site", async ({
  life,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await life.open();
  await life.settle();
  const { link } = await share(life);
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto(link);
  await expect(life.dialog).toBeHidden();
  // The gun is 36 cells wide and 9 high, and there is a margin of 16 px at its first size.
  const side = 320 / 38;
  await life.drag([await life.spot(0, 0), await life.spot(0, side / 32)], { button: "right" });
  await expect.poll(async () => (await life.paintedCells(side)).length).toBe(36);
});

test("the local program says when it has no site, and remembers one @server", async ({ page }) => {
  const boards = await mkdtemp(join(tmpdir(), "lifeloom-boards-"));
  let server = await startServer({ boards });
  let life = new Playground(page, server.address);
  await life.open();
  await life.press("Share");
  await expect(life.dialog).toContainText("No public site address is set");
  await expect(life.button("Copy link")).toBeHidden();
  await expectAccessible(page, "dialog[open]");
  const field = life.dialog.getByLabel("Public site address");
  for (const [typed, complaint] of [
    ["javascript:alert(1)", "not a web address"],
    ["file:///tmp/dist/", "not a web address"],
    [server.address, "this program's own address"],
  ]) {
    await field.fill(typed);
    await life.press("Save");
    await expect(life.dialog.getByRole("alert")).toContainText(complaint);
  }
  await field.fill("https://me:secret@example.org/life/index.html?token=1#top");
  await life.press("Save");
  await expect(field).toHaveValue("https://example.org/life/");
  await server.stop();

  server = await startServer({ boards });
  life = new Playground(page, server.address);
  await life.open();
  expect((await share(life)).link).toMatch(/^https:\/\/example\.org\/life\/#v1\.[\w-]+$/);
  await server.stop();
  await rm(boards, { recursive: true });
});

test("the link can be copied, and scanned from its code in the dark @site", async ({
  life,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read"]);
  await page.emulateMedia({ colorScheme: "dark" });
  await life.open({ preset: "stones" });
  await life.reach("Share");
  await life.press("Copy link");
  await expect(life.button("Copied")).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link.startsWith(`${life.address}#v1.`)).toBe(true);

  await life.dialog.getByRole("button", { name: "Enlarge" }).click();
  const code = page.locator("#qr-poster").getByRole("img", { name: "QR code of the link" });
  expect((await code.boundingBox()).height).toBe(720);
  expect(await scan(page, code)).toBe(link);
  await expectAccessible(page, "#qr-poster");
});

test("a large board has no QR code, and a larger one is offered as a file @site", async ({
  life,
  page,
}) => {
  let seed = 1;
  const cell = () => ((seed = (seed * 48271) % 2147483647) & 1024 ? "O" : ".");
  const row = (side) => Array.from({ length: side }, cell).join("");
  const soup = (side) => Array.from({ length: side }, () => row(side)).join("\n");
  await life.open();
  await life.opening(() => life.import(soup(160)));
  await life.press("Share");
  await expect(life.dialog).toContainText("too long for a QR code");
  await expect(page.locator("#qr-button")).toBeHidden();
  await life.press("Close");

  await life.opening(() => life.import(soup(620)));
  await life.press("Share");
  await expect(life.dialog).toContainText("too large for a link");
  await life.press("Save as a file");
  const download = page.waitForEvent("download");
  await life.press("Download");
  expect((await download).suggestedFilename()).toBe("pattern.rle");
});

test("markup in a linked pattern's name, comments and rule stays text", async ({ life, page }) => {
  await visit(life, HOSTILE.fragment);
  await expect(page.locator("#caption-name")).toHaveText(HOSTILE.name);
  await life.press("Details");
  await expect(page.locator("#details")).toContainText(HOSTILE.comment);
  await visit(life, HOSTILE.fragmentWithRule);
  await expect(life.notice).toContainText("<img");
  await expectNoMarkup(page);
});
