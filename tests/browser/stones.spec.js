import { readFile } from "node:fs/promises";

import { cells, drawn, evolve } from "./reference-life.js";
import { PHONE, expect, test } from "./playground.js";

const GRID = { columns: 32, rows: 32 };
const ORANGE = [255, 165, 0, 255];

/** The colours of a canvas or an image, at places on a board 640 across. */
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

async function stones(picture) {
  const all = Array.from({ length: 32 * 32 }, (_, index) => [index % 32, index >> 5]);
  const found = await colours(
    picture,
    all.map((cell) => cell.map((at) => 20 * at + 10)),
  );
  return cells(all.filter((_, index) => String(found[index]) === String(ORANGE)));
}

async function middle(life, x, y) {
  const box = await life.canvas.boundingBox();
  return { x: box.x + ((x + 0.5) * box.width) / 32, y: box.y + ((y + 0.5) * box.height) / 32 };
}

/**
 * Waits for ten more generations, which must take at least nine beats of 120 ms. A busy machine may
 * take longer: the workbench's own tests check the beat exactly.
 */
async function expectUnhurried(life, start) {
  const [generation, time] = [await life.number(life.generation), performance.now()];
  await start();
  await life.page.waitForFunction(
    (goal) => Number(document.querySelector("#generation").textContent) >= goal,
    generation + 10,
  );
  expect(performance.now() - time).toBeGreaterThanOrEqual(9 * 120);
  await expect(life.page.getByRole("slider", { name: "Speed" })).toHaveAttribute(
    "aria-valuetext",
    "8 a second",
  );
}

test("about a fifth of the cells start alive, and they play Life inside walls", async ({
  life,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await life.open({ preset: "stones" });
  expect(await life.canvas.boundingBox()).toMatchObject({ width: 640, height: 640 });
  const start = await stones(life.canvas);
  await expect(life.population).toHaveText(String(start.length));
  // The mean is 205 and the standard deviation 13.
  expect(Math.abs(start.length - 205)).toBeLessThan(70);

  await life.press("Start");
  await expect.poll(() => life.number(life.generation)).toBeGreaterThan(2);
  await life.pause();
  expect(await stones(life.canvas)).toEqual(
    evolve(start, await life.number(life.generation), GRID),
  );
});

test("a stone is an orange disc of radius 9 in both themes, between thin grey lines @site", async ({
  life,
  page,
}) => {
  await life.open({ preset: "stones" });
  await life.press("Clear");
  await expect(life.population).toHaveText("0");
  await life.drag([await middle(life, 3, 2)]);
  await expect(life.population).toHaveText("1");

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
  expect(await colours(life.canvas, inside)).toEqual(inside.map(() => ORANGE));
  expect(await colours(life.canvas, outside)).toEqual(outside.map(() => white));
  expect(await colours(life.canvas, line)).toEqual([white, [211, 211, 211, 255], white]);

  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(() => colours(life.canvas, [[10, 10]])).not.toEqual([white]);
  expect(await colours(life.canvas, inside)).toEqual(inside.map(() => ORANGE));
});

test("Snapshot pauses on a PNG that can be saved, and Continue resumes at 120 ms", async ({
  life,
  page,
}) => {
  await life.open({ preset: "stones" });
  await expect.poll(() => life.number(life.generation)).toBeGreaterThan(0);

  await life.press("Snapshot");
  const image = page.locator('img[src^="data:image/png"]');
  await expect(image).toBeVisible();
  await expect(life.canvas).toBeHidden();
  await expect(life.button("Start")).toBeVisible();
  const pictured = await stones(image);
  expect(pictured).toEqual(await stones(life.canvas));
  await expect(life.population).toHaveText(String(pictured.length));

  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Save picture" }).click();
  const png = await readFile(await (await download).path());
  expect(png.toString("latin1", 1, 4)).toBe("PNG");
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([640, 640]);

  await expectUnhurried(life, () => life.press("Continue"));
  await expect(life.canvas).toBeVisible();
  await expect(image).toHaveCount(0);
  await expect(life.button("Snapshot")).toBeVisible();
});

test("a step takes the snapshot down, since it no longer shows the board @site", async ({
  life,
}) => {
  await life.open({ preset: "stones" });
  await life.press("Snapshot");
  await expect(life.canvas).toBeHidden();
  await life.press("Step");
  await expect(life.canvas).toBeVisible();
  await expect(life.button("Snapshot")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the board is scaled to fit, stays sharp, and takes a finger", async ({ life }) => {
    await life.open({ preset: "stones" });
    await expect(life.canvas).toBeInViewport({ ratio: 1 });
    const { width, height } = await life.canvas.boundingBox();
    expect(height).toBe(width);
    expect(await life.canvas.evaluate((canvas) => canvas.width)).toBeGreaterThanOrEqual(2 * width);

    await life.button("Clear").tap();
    await expect(life.population).toHaveText("0");
    await life.touch([await middle(life, 28, 31)], [await middle(life, 31, 31)]);
    await expect(life.population).toHaveText("4");
    expect(await stones(life.canvas)).toEqual(drawn(["OOOO"], 28, 31));
  });
});
