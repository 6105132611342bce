// The pictures of `lifeloom render`, read back by Chromium and compared with a naive Life. The
// colours must be the playground's own.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

import { cellsIn, decode, token } from "./image-decoding.js";
import { binary } from "./hosts.js";
import { GLIDER, cells, drawn, evolve, evolveHexagonal, points } from "./reference-life.js";
import { expect, test } from "./playground.js";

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

test.beforeEach(({ life }) => life.open({ pattern: "block" }));

/** Draws a pattern file, and returns the decoded picture with what the command said of it. */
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

/** Rows drawn at the origin, so many generations on, if they stay within `room` cells of it. */
function later(rows, generations, room = 30) {
  const walls = { columns: 2 * room + rows[0].length, rows: 2 * room + rows.length };
  const live = evolve(drawn(rows, room, room), generations, walls);
  return cells(points(live).map(([x, y]) => [x - room, y - room]));
}

test("PNG and SVG show the right cells in each look and theme @server", async ({ page }) => {
  const expected = later(R_PENTOMINO, 40);
  const styles = [
    ["light", "cell", 1, ""],
    ["light", "cell", 9, ""],
    ["dark", "cell", 6, " --dark --no-grid"],
    ["dark", "stone", 20, " --dark --stones"],
  ];
  for (const [colorScheme, ink, side, options] of styles) {
    await page.emulateMedia({ colorScheme });
    const line = options.includes("no-grid") ? "board" : `${ink === "cell" ? "grid" : ink}-line`;
    for (const format of ["png", "svg"]) {
      const picture = await render(
        page,
        format,
        rle(R_PENTOMINO),
        `-g 40 --cell ${side}${options}`,
      );
      const [frame] = picture.frames;
      expect(cellsIn(frame, await token(page, ink), side, picture.corner)).toEqual(expected);
      expect(frame.colourAt(side / 2, side / 2)).toBe(await token(page, "board"));
      if (side > 1) expect(frame.colourAt(side, side / 2)).toBe(await token(page, line));
    }
  }
});

test("a GIF has every generation that was asked for, at a pace that browsers keep @server", async ({
  page,
}) => {
  const ink = await token(page, "cell");
  for (const [side, delay, kept] of [
    [8, 120, 120],
    [1, 5, 20],
  ]) {
    const options = `-g 3 --frames 12 --step 2 --cell ${side} --delay ${delay}`;
    const { frames, corner, repeats } = await render(page, "gif", rle(R_PENTOMINO), options);
    expect(repeats).toBe(Infinity);
    expect(frames.map((frame) => [frame.delayMs, cellsIn(frame, ink, side, corner)])).toEqual(
      Array.from({ length: 12 }, (_, index) => [kept, later(R_PENTOMINO, 3 + 2 * index, 16)]),
    );
  }
});

test("the camera follows a glider a quarter of a cell at a time @server", async ({ page }) => {
  const { frames, corner } = await render(page, "gif", rle(GLIDER), "--cell 16");
  const [ink, line] = [await token(page, "cell"), await token(page, "grid-line")];
  expect(frames).toHaveLength(4);
  // The fifth frame is the first again, one cell further on.
  for (const age of [0, 1, 2, 3, 4]) {
    const place = corner.map((start) => start + age / 4);
    expect(cellsIn(frames[age % 4], ink, 16, place)).toEqual(later(GLIDER, age, 4));
    expect(frames[age % 4].colourAt(32 - 4 * age, 2)).toBe(line);
  }
});

test("a gun's loop leads from its last frame into its first @server", async ({ page }) => {
  const gif = await render(page, "gif", rle(GUN), "--cell 6");
  const ink = await token(page, "cell");
  const [left, top] = gif.corner;
  const inSight = ([x, y]) =>
    x >= left && y >= top && x < left + gif.width / 6 && y < top + gif.height / 6;
  expect(gif.frames).toHaveLength(30);
  let live = evolve(drawn(GUN, 2, 2), Number(gif.generation), { columns: 90, rows: 70 });
  for (let age = 0; age <= 30; age++) {
    const expected = points(live).map(([x, y]) => [x - 2, y - 2]);
    expect(cellsIn(gif.frames[age % 30], ink, 6, gif.corner)).toEqual(
      cells(expected.filter(inSight)),
    );
    live = evolve(live, 1, { columns: 90, rows: 70 });
  }
});

test("hexagons lie in slanting rows @server", async ({ page }) => {
  const seed = ["OO.O", ".OOO", "O..O"];
  const expected = evolveHexagonal(evolveHexagonal(drawn(seed)));
  const ink = await token(page, "cell");
  for (const format of ["png", "svg", "gif"]) {
    const options = "-g 2 --cell 30 --area -4,-4,12,12 --frames 1";
    const { frames, width, height } = await render(page, format, rle(seed, "B2/S34H"), options);
    // From the middle of the picture, which is that of the area.
    const isLive = ([x, y]) =>
      frames[0].colourAt(
        width / 2 + 30 * (x - 1.5 - (y - 1.5) / 2),
        height / 2 + 15 * Math.sqrt(3) * (y - 1.5),
      ) === ink;
    const area = points(drawn(Array(12).fill("O".repeat(12)), -4, -4));
    expect(cells(area.filter(isLive))).toEqual(expected);
  }
});

test("other states, and the land beyond a grid, have the playground's colours @server", async ({
  page,
}) => {
  const history = ["once-live", "marked-live", "marked-empty", "starting-cell", "wall"];
  const cases = [
    ["x = 6, y = 1, rule = LifeHistory:P6,1\nABCDEF!", ["cell", ...history]],
    ["x = 4, y = 1, rule = B2/S/256:P4,1\nAB.yO!", ["cell", "cell-dying", "board", "cell-faded"]],
  ];
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    for (const [file, names] of cases) {
      const all = ["beyond", ...names, "beyond"];
      const expected = await Promise.all(all.map((name) => token(page, name)));
      for (const format of ["png", "svg", "gif"]) {
        const options = `--cell 10 --margin 1 --frames 1${colorScheme === "dark" ? " --dark" : ""}`;
        const [frame] = (await render(page, format, file, options)).frames;
        expect(all.map((_, at) => frame.colourAt(10 * at + 5, 15))).toEqual(expected);
      }
    }
  }
});

test("a pattern far larger than its picture is shaded, and a lone cell shows @server", async ({
  page,
}) => {
  const file = `#CXRLE Pos=0,1\nx = 4096, y = 4096\n${"1024o$".repeat(1024)}3071$4095bo!`;
  const [paper, ink] = [await token(page, "board"), await token(page, "cell")];
  for (const format of ["png", "svg"]) {
    const { frames, width } = await render(page, format, file, "--size 64 --margin 0");
    const [full, empty, lone] = [15, 16, 63].map((at) => frames[0].colourAt(at, at));
    expect([width, full, empty]).toEqual([64, ink, paper]);
    expect(lone).toBeGreaterThan(ink);
    expect(lone).toBeLessThan(0x909090);
  }
});
