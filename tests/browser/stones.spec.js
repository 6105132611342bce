// The stones board: orange discs on a walled 32×32 grid.

import { readFile } from "node:fs/promises";

import { PHONE, eventually, expect, test } from "./fixtures.js";
import { cellSet, evolve, fromRows } from "./reference-life.js";

const GRID = { columns: 32, rows: 32 };
const ORANGE = [255, 165, 0, 255];

/** The colours of a canvas or an image, at coordinates that run from 0 to 640. */
function colours(picture, places) {
  return picture.evaluate((source, list) => {
    const side = source.naturalWidth ?? source.width;
    const context = new OffscreenCanvas(side, side).getContext("2d");
    context.drawImage(source, 0, 0);
    const { data } = context.getImageData(0, 0, side, side);
    return list.map((place) => {
      const [x, y] = place.map((length) => Math.floor((length * side) / 640));
      return [...data.subarray(4 * (y * side + x), 4 * (y * side + x + 1))];
    });
  }, places);
}

/** The set of cells that have a stone in a canvas or an image. */
async function stones(picture) {
  const all = Array.from({ length: 32 * 32 }, (_, index) => [index % 32, index >> 5]);
  const found = await colours(
    picture,
    all.map((cell) => cell.map((at) => 20 * at + 10)),
  );
  return cellSet(all.filter((_, index) => String(found[index]) === String(ORANGE)));
}

async function cellCentre(ui, x, y) {
  const box = await ui.canvas.boundingBox();
  return { x: box.x + ((x + 0.5) * box.width) / 32, y: box.y + ((y + 0.5) * box.height) / 32 };
}

/**
 * Waits for ten more generations, which must take at least nine intervals of 120 ms. A busy machine may
 * take longer: the workbench's own tests check the interval exactly.
 */
async function expectStonesSpeed(ui, start) {
  const [generation, time] = [await ui.readNumber(ui.generation), performance.now()];
  await start();
  await ui.page.waitForFunction(
    (goal) => Number(document.querySelector("#generation").textContent) >= goal,
    generation + 10,
  );
  expect(performance.now() - time).toBeGreaterThanOrEqual(9 * 120);
  await expect(ui.speed).toHaveAttribute("aria-valuetext", "8 a second");
}

test("about a fifth of the cells start alive, and they play Life inside walls", async ({
  ui,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await ui.open({ preset: "stones" });
  expect(await ui.canvas.boundingBox()).toMatchObject({ width: 640, height: 640 });
  const start = await stones(ui.canvas);
  await expect(ui.population).toHaveText(String(start.length));
  // The mean is 205 and the standard deviation 13.
  expect(Math.abs(start.length - 205)).toBeLessThan(70);

  await ui.press("Start");
  await eventually(() => ui.readNumber(ui.generation)).toBeGreaterThan(2);
  await ui.pause();
  expect(await stones(ui.canvas)).toEqual(evolve(start, await ui.readNumber(ui.generation), GRID));
});

test("a stone is an orange disc of radius 9 in both themes, between thin grey lines", async ({
  ui,
  page,
}) => {
  await ui.open({ preset: "stones" });
  await ui.press("Clear");
  await expect(ui.population).toHaveText("0");
  await ui.drag([await cellCentre(ui, 3, 2)]);
  await expect(ui.population).toHaveText("1");

  const inside = [
    [70, 50],
    [62, 50],
    [77, 50],
    [70, 42],
    [70, 57],
    [75, 55],
  ];
  const outside = [
    [79, 50],
    [70, 59],
    [77, 57],
    [62, 42],
  ];
  const line = [
    [199, 110],
    [200, 110],
    [201, 110],
  ];
  const white = [255, 255, 255, 255];
  expect(await colours(ui.canvas, inside)).toEqual(inside.map(() => ORANGE));
  expect(await colours(ui.canvas, outside)).toEqual(outside.map(() => white));
  expect(await colours(ui.canvas, line)).toEqual([white, [211, 211, 211, 255], white]);

  await page.emulateMedia({ colorScheme: "dark" });
  await eventually(() => colours(ui.canvas, [[10, 10]])).not.toEqual([white]);
  expect(await colours(ui.canvas, inside)).toEqual(inside.map(() => ORANGE));
});

test("Snapshot pauses on a PNG that can be saved, and Continue resumes at 120 ms", async ({
  ui,
  page,
}) => {
  await ui.open({ preset: "stones" });
  await eventually(() => ui.readNumber(ui.generation)).toBeGreaterThan(0);

  await ui.press("Snapshot");
  const image = page.locator('img[src^="data:image/png"]');
  await expect(image).toBeVisible();
  await expect(ui.canvas).toBeHidden();
  await expect(ui.button("Start")).toBeVisible();
  const pictured = await stones(image);
  expect(pictured).toEqual(await stones(ui.canvas));
  await expect(ui.population).toHaveText(String(pictured.length));

  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Save picture" }).click();
  const png = await readFile(await (await download).path());
  expect(png.toString("latin1", 1, 4)).toBe("PNG");
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([640, 640]);

  await expectStonesSpeed(ui, () => ui.press("Continue"));
  await expect(ui.canvas).toBeVisible();
  await expect(image).toHaveCount(0);
  await expect(ui.button("Snapshot")).toBeVisible();
});

test("Details leaves the snapshot alone, and a step removes it", async ({ ui }) => {
  await ui.open({ preset: "stones" });
  await ui.press("Snapshot");
  await expect(ui.canvas).toBeHidden();
  await ui.pressInBar("Details");
  await expect(ui.page.locator("#objects")).toContainText(/generation/i);
  await expect(ui.canvas).toBeHidden();
  await ui.press("Step");
  await expect(ui.canvas).toBeVisible();
  await expect(ui.button("Snapshot")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the board is scaled to fit, stays sharp, and takes a finger", async ({ ui }) => {
    await ui.open({ preset: "stones" });
    await expect(ui.canvas).toBeInViewport({ ratio: 1 });
    const { width, height } = await ui.canvas.boundingBox();
    expect(height).toBe(width);
    expect(await ui.canvas.evaluate((canvas) => canvas.width)).toBeGreaterThanOrEqual(2 * width);

    await ui.button("Clear").tap();
    await expect(ui.population).toHaveText("0");
    await ui.touch([await cellCentre(ui, 28, 31)], [await cellCentre(ui, 31, 31)]);
    await expect(ui.population).toHaveText("4");
    expect(await stones(ui.canvas)).toEqual(fromRows(["OOOO"], 28, 31));
  });
});
