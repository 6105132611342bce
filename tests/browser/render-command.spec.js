// The pictures of `lifeloom render`, read back by Chromium and compared with a naive Life. The
// colours must be the playground's own.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

import { themeColour } from "./colours.js";
import { expect, test } from "./fixtures.js";
import { binary } from "./hosts.js";
import { cellsIn, decode } from "./image-decoding.js";
import { GLIDER, cellSet, evolve, evolveHexagonal, fromRows, points } from "./reference-life.js";

const R_PENTOMINO = [".OO", "OO.", ".O."];
const GUN = [
  "........................O...........",
  "......................O.O...........",
  "............OO......OO............OO",
  "...........O...O....OO............OO",
  "OO........O.....O...OO..............",
  "OO........O...O.OO....O.O...........",
  "..........O.....O.......O...........",
  "...........O...O....................",
  "............OO......................",
];

test.beforeEach(({ ui }) => ui.open({ pattern: "block" }));

/** Renders a pattern file, and returns the decoded picture together with the command's JSON report. */
async function render(page, format, input, options) {
  const file = test.info().outputPath(`picture.${format}`);
  const call = ["render", "-", "-o", file, "--json", ...options.split(" ")];
  const report = JSON.parse(execFileSync(binary(), call, { input }));
  const picture = await decode(page, readFileSync(file), format);
  expect([picture.width, picture.height]).toEqual([report.width, report.height]);
  expect(picture.frames).toHaveLength(report.frames);
  return { ...report, ...picture, corner: [Number(report.area.x), Number(report.area.y)] };
}

function rle(rows, rule = "B3/S23") {
  const body = rows.join("$").replaceAll(".", "b").replaceAll("O", "o");
  return `#CXRLE Pos=0,0\nx = ${rows[0].length}, y = ${rows.length}, rule = ${rule}\n${body}!`;
}

/** The cells of rows at the origin after some generations. They must spread less than `room` cells. */
function evolveRows(rows, generations, room = 30) {
  const walls = { columns: 2 * room + rows[0].length, rows: 2 * room + rows.length };
  const live = evolve(fromRows(rows, room, room), generations, walls);
  return cellSet(points(live).map(([x, y]) => [x - room, y - room]));
}

test("PNG and SVG show the right cells in each look and theme", async ({ page }) => {
  const expected = evolveRows(R_PENTOMINO, 40);
  const styles = [
    ["light", "cell", 1, ""],
    ["light", "cell", 9, ""],
    ["dark", "cell", 6, " --dark --no-grid"],
    ["dark", "stone", 20, " --dark --stones"],
  ];
  for (const [colorScheme, look, side, options] of styles) {
    await page.emulateMedia({ colorScheme });
    const line = options.includes("no-grid") ? "board" : `${look === "cell" ? "grid" : look}-line`;
    for (const format of ["png", "svg"]) {
      const picture = await render(
        page,
        format,
        rle(R_PENTOMINO),
        `-g 40 --cell ${side}${options}`,
      );
      const [frame] = picture.frames;
      expect(cellsIn(frame, await themeColour(page, look), side, picture.corner)).toEqual(expected);
      expect(frame.colourAt(side / 2, side / 2)).toBe(await themeColour(page, "board"));
      if (side > 1) expect(frame.colourAt(side, side / 2)).toBe(await themeColour(page, line));
    }
  }
});

test("a GIF has every generation that was asked for, with delays that browsers obey", async ({
  page,
}) => {
  const cellColour = await themeColour(page, "cell");
  for (const [side, delay, kept] of [
    [8, 120, 120],
    [1, 5, 20],
  ]) {
    const options = `-g 3 --frames 12 --step 2 --cell ${side} --delay ${delay}`;
    const { frames, corner, repeats } = await render(page, "gif", rle(R_PENTOMINO), options);
    expect(repeats).toBe(Infinity);
    expect(
      frames.map((frame) => [frame.delayMs, cellsIn(frame, cellColour, side, corner)]),
    ).toEqual(
      Array.from({ length: 12 }, (_, index) => [kept, evolveRows(R_PENTOMINO, 3 + 2 * index, 16)]),
    );
  }
});

test("the camera follows a glider a quarter of a cell at a time", async ({ page }) => {
  const { frames, corner } = await render(page, "gif", rle(GLIDER), "--cell 16");
  const [cellColour, line] = [
    await themeColour(page, "cell"),
    await themeColour(page, "grid-line"),
  ];
  expect(frames).toHaveLength(4);
  // The fifth frame is the first again, one cell further on.
  for (const age of [0, 1, 2, 3, 4]) {
    const place = corner.map((start) => start + age / 4);
    expect(cellsIn(frames[age % 4], cellColour, 16, place)).toEqual(evolveRows(GLIDER, age, 4));
    expect(frames[age % 4].colourAt(32 - 4 * age, 2)).toBe(line);
  }
});

test("a gun's loop leads from its last frame into its first", async ({ page }) => {
  const gif = await render(page, "gif", rle(GUN), "--cell 6");
  const cellColour = await themeColour(page, "cell");
  const [left, top] = gif.corner;
  const inView = ([x, y]) =>
    x >= left && y >= top && x < left + gif.width / 6 && y < top + gif.height / 6;
  expect(gif.frames).toHaveLength(30);
  let live = evolve(fromRows(GUN, 2, 2), Number(gif.generation), { columns: 90, rows: 70 });
  for (let age = 0; age <= 30; age++) {
    const expected = points(live).map(([x, y]) => [x - 2, y - 2]);
    expect(cellsIn(gif.frames[age % 30], cellColour, 6, gif.corner)).toEqual(
      cellSet(expected.filter(inView)),
    );
    live = evolve(live, 1, { columns: 90, rows: 70 });
  }
});

test("hexagons lie in slanting rows", async ({ page }) => {
  const seed = ["OO.O", ".OOO", "O..O"];
  const expected = evolveHexagonal(evolveHexagonal(fromRows(seed)));
  const cellColour = await themeColour(page, "cell");
  for (const format of ["png", "svg", "gif"]) {
    const options = "-g 2 --cell 30 --area -4,-4,12,12 --frames 1";
    const { frames, width, height } = await render(page, format, rle(seed, "B2/S34H"), options);
    // From the middle of the picture, which is that of the area.
    const isLive = ([x, y]) =>
      frames[0].colourAt(
        width / 2 + 30 * (x - 1.5 - (y - 1.5) / 2),
        height / 2 + 15 * Math.sqrt(3) * (y - 1.5),
      ) === cellColour;
    const area = points(fromRows(Array(12).fill("O".repeat(12)), -4, -4));
    expect(cellSet(area.filter(isLive))).toEqual(expected);
  }
});

test("other states, and the area outside a grid, have the playground's colours", async ({
  page,
}) => {
  const history = [2, 3, 4, 5, 6].map((state) => `history-${state}`);
  const cases = [
    ["x = 6, y = 1, rule = LifeHistory:P6,1\nABCDEF!", ["cell", ...history]],
    ["x = 4, y = 1, rule = B2/S/256:P4,1\nAB.yO!", ["cell", "cell-dying", "board", "cell-faded"]],
  ];
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    for (const [file, names] of cases) {
      const all = ["outside-grid", ...names, "outside-grid"];
      const expected = await Promise.all(all.map((name) => themeColour(page, name)));
      for (const format of ["png", "svg", "gif"]) {
        const options = `--cell 10 --margin 1 --frames 1${colorScheme === "dark" ? " --dark" : ""}`;
        const [frame] = (await render(page, format, file, options)).frames;
        expect(all.map((_, at) => frame.colourAt(10 * at + 5, 15))).toEqual(expected);
      }
    }
  }
});

test("a pattern far larger than its picture is shaded, and a lone cell shows", async ({ page }) => {
  const file = `#CXRLE Pos=0,1\nx = 4096, y = 4096\n${"1024o$".repeat(1024)}3071$4095bo!`;
  const [background, cellColour] = [
    await themeColour(page, "board"),
    await themeColour(page, "cell"),
  ];
  for (const format of ["png", "svg"]) {
    const { frames, width } = await render(page, format, file, "--size 64 --margin 0");
    const [full, empty, lone] = [15, 16, 63].map((at) => frames[0].colourAt(at, at));
    expect([width, full, empty]).toEqual([64, cellColour, background]);
    expect(lone).toBeGreaterThan(cellColour);
    expect(lone).toBeLessThan(0x909090);
  }
});
