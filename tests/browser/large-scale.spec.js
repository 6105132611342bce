// Huge generations, huge patterns, and places far from the origin.

import { dragAcross, outline, pressKeys } from "./canvas.js";
import { GLIDER, drawn } from "./reference-life.js";
import { expect, test } from "./playground.js";

/** A macrocell file of a square of side 2^level, tiled with one block in every 8×8 cells. */
function blocks(level) {
  const lines = ["[M2]", "**$**$"];
  for (let node = 1; node <= level - 3; node++)
    lines.push(`${node + 3} ${node} ${node} ${node} ${node}`);
  return lines.join("\n") + "\n";
}

/** The colour in the middle of the canvas, and the area that is not blank, in CSS pixels. */
function shading(life) {
  return life.canvas.evaluate((canvas) => {
    const { width, height } = canvas;
    const words = new Uint32Array(
      canvas.getContext("2d").getImageData(0, 0, width, height).data.buffer,
    );
    const pixel = (canvas.clientHeight / height) ** 2;
    const inked = pixel * words.filter((word) => word !== 0xffffffff).length;
    return { red: words[(height >> 1) * width + (width >> 1)] & 0xff, inked };
  });
}

test("the gun reaches generation 10^12, and long numbers are exact on hover and on copy", async ({
  life,
  page,
  context,
}) => {
  await life.open();
  await life.goTo("10^12");
  await expect(life.population).toHaveText("166,666,666,713");
  await expect(life.generation).toHaveText("1.000×10¹²");
  await expect(life.generation).toHaveAttribute("title", "1,000,000,000,000");

  await life.goTo("2^200");
  await expect(life.generation).toHaveAttribute("title", (2n ** 200n).toLocaleString("en"));
  await expect(life.generation).toHaveText("1.606×10⁶⁰");
  await context.grantPermissions(["clipboard-read"]);
  await life.generation.click();
  await page.keyboard.press("ControlOrMeta+c");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(String(2n ** 200n));
});

test("Fit finds a glider at 2^100, where single cells can still be drawn", async ({ life }) => {
  await life.open();
  await life.import("bo$2bo$3o!");
  await expect(life.population).toHaveText("5");
  await life.goTo("2^102");
  await expect(life.generation).toHaveAttribute("title", (2n ** 102n).toLocaleString("en"));
  await life.expectPainted([]);

  await life.fit();
  // The glider's box is three cells wide, so cells now lie half a cell off the canvas's middle.
  await life.drag([await life.spot(0, 0), await life.spot(0.5, 0.5)], { button: "right" });
  await life.expectPainted(drawn(GLIDER, -1, -1));
  await life.drag([await life.spot(-8, 0), await life.spot(-6, 0)]);
  await life.press("Step");
  await life.expectPainted(drawn([".O", ".O.....O.O", ".O......OO", "........O"], -8, -1));
});

test("a pattern of 2^76 cells is fitted and shaded, more lightly than a full one", async ({
  life,
}) => {
  await life.open();
  await life.import(blocks(40));
  await expect(life.population).toHaveAttribute("title", (2n ** 76n).toLocaleString("en"));
  const sparse = await shading(life);
  const side = 0.9 * (await life.canvas.boundingBox()).height;
  expect(Math.sqrt(sparse.inked) / side).toBeCloseTo(1, 1);

  await life.import(blocks(40).replace("**$**$", "********$".repeat(8)));
  await expect(life.population).toHaveAttribute("title", (2n ** 80n).toLocaleString("en"));
  expect((await shading(life)).red).toBeLessThan(sparse.red - 50);
});

test("a pattern of 10^12 cells is selected, moved, cut, pasted and drawn on, and all undone", async ({
  life,
}) => {
  await life.open();
  await life.import(blocks(22));
  const whole = 2n ** 40n;
  const population = async () =>
    BigInt((await life.population.getAttribute("title")).replaceAll(",", ""));
  await expect.poll(population).toBe(whole);
  const fitted = await shading(life);

  await life.press("Select");
  await dragAcross(life, [-5, -5], [5, 5]);
  await expect.poll(() => outline(life, "selection")).toContain(10);
  await dragAcross(life, [0, 0], [25, 0]);
  await expect.poll(async () => (await shading(life)).red).toBe(0xff);
  expect(await population()).toBe(whole);

  await pressKeys(life, ">", "ControlOrMeta+x");
  await expect.poll(population).toBeLessThan(whole);
  await pressKeys(life, "ControlOrMeta+v");
  await expect(life.button("Place")).toBeVisible();
  await dragAcross(life, [-25, 0]);
  await expect.poll(population).toBe(whole);

  await pressKeys(life, "d", ..."]".repeat(18));
  await dragAcross(life, [-25, 0]);
  await life.settle();
  expect([whole - 1n, whole + 1n]).toContain(await population());

  await pressKeys(life, ...Array(5).fill("ControlOrMeta+z"), "Escape");
  await life.fit();
  expect(await shading(life)).toEqual(fitted);
  expect(await population()).toBe(whole);
});

test("a lone glider stays visible however far out the view is", async ({ life, page }) => {
  await life.open();
  await life.import("bo$2bo$3o!");
  await expect(life.population).toHaveText("5");
  await page.keyboard.type("[".repeat(70));
  await life.settle();
  const { inked } = await shading(life);
  expect(inked).toBeGreaterThan(0);
  expect(inked).toBeLessThan(20);
});

test("a long journey shows its progress, and Esc stops it", async ({ life, page }) => {
  await life.open();
  // Under this rule the cells spread as chaos for ever, so no engine can skip ahead.
  await life.import("x = 4, y = 3, rule = B2/S\n2o$2bo$ob2o!");
  await expect(life.population).toHaveText("6");
  await life.goTo("1e9");
  await expect(page.getByRole("progressbar", { name: "Going to 1,000,000,000" })).toBeVisible();
  await expect(life.generation).not.toHaveText("0");

  await page.keyboard.press("Escape");
  await expect(page.getByRole("progressbar")).toBeHidden();
  const reached = await life.number(life.generation);
  await life.press("Step");
  await expect.poll(() => life.number(life.generation)).toBe(reached + 1);
});

test("Go to replays an earlier generation, and says why when it cannot", async ({ life, page }) => {
  await life.open();
  await life.import("#CXRLE Gen=100\nb2o$2o$bo!");
  await expect(life.generation).toHaveText("100");
  await life.goTo("5000");
  await expect(life.generation).toHaveText("5,000");
  await life.goTo("１，２０３");
  await expect(life.generation).toHaveText("1,203");
  await expect(life.population).toHaveText("116");

  await life.goTo("99");
  await expect(page.getByRole("alert")).toContainText("starts at generation 100");
  await page.getByRole("textbox").fill("soon");
  await life.press("Go");
  await expect(page.getByRole("alert")).toContainText("not a generation");
  await pressKeys(life, "Escape");
  await expect(life.generation).toHaveText("1,203");
});

test("the top speed makes jumps of 2^128 generations", async ({ life, page }) => {
  await life.open();
  await page.getByRole("slider", { name: "Speed" }).press("End");
  await expect(page.getByRole("slider", { name: "Speed" })).toHaveAttribute(
    "aria-valuetext",
    "2¹²⁸ a jump",
  );
  await expect(life.generation).toHaveText(/×10(³⁹|⁴.)$/);
  await life.pause();
});

test("a tree too deep for a worker's stack is refused, and the deepest allowed works @site", async ({
  life,
  page,
}) => {
  await life.open();
  await life.import(blocks(511));
  const expectExtra = (cells) =>
    expect(life.population).toHaveAttribute("title", (2n ** 1018n + cells).toLocaleString("en"));
  await expectExtra(0n);

  await life.import(blocks(570));
  await expect(life.notice).toContainText("further out than the board can reach");
  const farAway = `#CXRLE Pos=${2n ** 2000n},0\nx = 3, y = 1\n3o!`;
  for (const file of [blocks(2040), farAway]) {
    await life.import(file);
    await expect(life.dialog.getByRole("alert")).toContainText("larger than Lifeloom can hold");
    await page.keyboard.press("Escape");
  }

  // The middle of the pattern lies midway between four blocks.
  await life.button("Zoom in").evaluate((button) => {
    for (let press = 0; press < 520; press++) button.click();
  });
  await life.settle();
  await life.drag([await life.spot(0, 0, 64)]);
  await life.settle();
  await expectExtra(1n);
  await page.keyboard.press("Space");
  await expectExtra(0n);
});
