// How states, hexagons and grid edges are shown; trails, grid lines and Follow; and the inspect tool.

import { coloursAt, expectColoured, expectOutline, outline, squareCentre } from "./canvas.js";
import { parseRgb, themeColour } from "./colours.js";
import { eventually, expect, test } from "./fixtures.js";
import { decode } from "./image-decoding.js";
import { CELL_PX } from "./playground.js";
import { GLIDER, cellSet, evolve, evolveHexagonal, fromRows, points } from "./reference-life.js";

/** Draws states 1 to `last` in a row from the origin. */
async function drawStates(ui, last) {
  for (let state = 1; state <= last; state++) {
    await ui.press("State");
    await ui.page
      .getByRole("radio")
      .nth(state - 1)
      .click();
    await ui.clickCell(state - 1, 0);
  }
  await ui.waitForEngine();
}

const row = (length) => Array.from({ length }, (_, x) => [x, 0]);

test("each state has its own colour, in every look", async ({ ui, page }) => {
  await ui.openEmptyPlane();
  await expect(ui.button("State")).toBeHidden();
  await ui.setRule("345/2/4");
  await drawStates(ui, 3);
  const ramp = (kind) =>
    Promise.all(
      [kind, `${kind}-dying`, `${kind}-faded`, "board"].map((name) => themeColour(ui.page, name)),
    );
  const shown = () => coloursAt(ui, row(4).map(squareCentre));
  expect(await shown()).toEqual(await ramp("cell"));
  await ui.setLook("Stones");
  await eventually(shown).toEqual(await ramp("stone"));

  await ui.setLook("Table");
  await page.emulateMedia({ colorScheme: "dark" });
  const inTable = () =>
    page
      .locator('td:is([style], [aria-selected="true"])')
      .evaluateAll((all) => all.map((td) => getComputedStyle(td).backgroundColor))
      .then((colours) => colours.map(parseRgb));
  const dark = await ramp("cell");
  await eventually(inTable).toEqual(dark.slice(0, 3));
  await ui.press("Step");
  await eventually(inTable).toEqual(dark.slice(1, 3));
  await expect(page.locator('td[aria-selected="true"]')).toHaveCount(0);
});

test("a history rule's states stay apart under each colour blindness", async ({ ui, page }) => {
  await ui.openCells([], "LifeHistory");
  await drawStates(ui, 6);
  const session = await page.context().newCDPSession(page);
  const first = await ui.cellCentre(0, 0);

  async function leastDifference() {
    const png = await page.screenshot({ clip: { ...first, width: 7 * CELL_PX, height: 1 } });
    const [{ data }] = (await decode(page, png, "png")).frames;
    const colours = row(7).map(([x]) => [...data.subarray(4 * x * CELL_PX, 4 * x * CELL_PX + 3)]);
    const apart = (a, b) => Math.hypot(...a.map((value, at) => value - b[at]));
    return Math.min(...colours.flatMap((a, at) => colours.slice(0, at).map((b) => apart(a, b))));
  }

  for (const look of ["Squares", "Stones"]) {
    await ui.setLook(look);
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      await ui.waitForEngine();
      for (const type of ["protanopia", "deuteranopia", "tritanopia"]) {
        await session.send("Emulation.setEmulatedVisionDeficiency", { type });
        expect
          .soft(await leastDifference(), `${look}, ${colorScheme}, ${type}`)
          .toBeGreaterThan(50);
      }
    }
  }
});

test("a hexagonal rule has hexagons, which are hit out to their tips", async ({ ui, page }) => {
  await ui.openEmptyPlane();
  await ui.setRule("B2/S34H");
  await ui.fit();
  const hexCentre = ([x, y]) => [
    (x + 0.25 - y / 2) * CELL_PX,
    ((y + 0.5) * CELL_PX * 3 ** 0.5) / 2,
  ];
  const centre = await ui.cellCentre(-0.5, -0.5);
  const soup = fromRows(["OO.O", ".O", "O..O", ".OO"]);
  // A hexagon's tip is 9.2 px from its middle, and its row ends at 6.9.
  for (const [x, y] of points(soup).map(hexCentre))
    await page.mouse.click(centre.x + x, centre.y + y - 8);
  await expectColoured(ui, "cell", soup, hexCentre);

  const [x, y] = hexCentre([3, 0]);
  const [tip, corner] = await coloursAt(ui, [
    [x, y - 7.5],
    [x + 6.5, y - 7.5],
  ]);
  expect([tip, corner]).toEqual([
    await themeColour(ui.page, "cell"),
    await themeColour(ui.page, "board"),
  ]);

  await ui.press("Step");
  await expectColoured(ui, "cell", evolveHexagonal(soup), hexCentre);
  await ui.setLook("Stones");
  await expectColoured(ui, "stone", evolveHexagonal(soup), hexCentre);
});

test("walls are solid and joined edges dashed, on small, endless and huge grids", async ({
  ui,
  page,
}) => {
  await ui.openEmptyPlane();
  await ui.setRule("B3/S23:P20,10");
  await expectOutline(ui, "walls", [-10, -5, 20, 10]);
  const dimmed = (x, y) =>
    page.locator(".outlines .outside").evaluate(
      (path, [dx, dy]) => {
        const { width, height } = path.parentElement.getBoundingClientRect();
        return path.isPointInFill(new DOMPoint(width / 2 + dx, height / 2 + dy));
      },
      squareCentre([x, y]),
    );
  expect([await dimmed(9, 4), await dimmed(10, 4)]).toEqual([false, true]);

  await ui.setRule("B3/S23:T0,8");
  await expectOutline(ui, "walls", undefined);
  await expect(page.locator(".outlines .joined-edges")).not.toHaveCSS("stroke-dasharray", "none");
  expect([await dimmed(-39, 3), await dimmed(0, 4)]).toEqual([false, true]);

  await ui.setRule("B3/S23:T2000000000,2000000000");
  await eventually(() => dimmed(0, 4)).toBe(false);
  await ui.hover(-0.5, -0.5);
  await ui.pressKeys(..."[".repeat(27));
  await eventually(() => outline(ui, "joined-edges", 1e9 / 2 ** 23)).toEqual([-1, -1, 2, 2]);
});

test("trails show where life has been, and grid lines can be turned off", async ({ ui, page }) => {
  const start = fromRows(GLIDER, 1, 1);
  await ui.openCells(start);
  await ui.pressKeys("w");
  await ui.waitForEngine();
  await ui.pressKeys(...Array(8).fill("Space"));
  const passed = Array.from({ length: 9 }, (_, at) => evolve(start, at, { columns: 9, rows: 9 }));
  const trail = cellSet(points(passed.flat().filter((cell) => !passed[8].includes(cell))));
  await expectColoured(ui, "cell-trail", trail);

  const line = async () => (await coloursAt(ui, [[-3 * CELL_PX, -8]]))[0];
  expect(await line()).toBe(await themeColour(ui.page, "grid-line"));
  await ui.pressKeys("l");
  await eventually(line).toBe(await themeColour(ui.page, "board"));

  await ui.setLook("Stones");
  await expectColoured(ui, "stone-trail", trail);
  await ui.setLook("Table");
  await expect(page.locator("td[style]")).toHaveCount(trail.length);
  await ui.pressKeys("w");
  await expect(page.locator("td[style]")).toHaveCount(0);
});

test("Follow keeps a glider in view until the user pans", async ({ ui }) => {
  await ui.openCells(fromRows(GLIDER));
  await ui.pressKeys("t");
  await ui.goTo("1e15");
  await expect(ui.generation).toHaveAttribute("title", "1,000,000,000,000,000");
  await eventually(async () => (await ui.paintedCells()).length).toBe(5);
  const [[x, y]] = points(await ui.paintedCells()).sort((a, b) => a[0] - b[0]);
  await ui.expectPainted(fromRows(GLIDER, x, y - 2));

  // The camera has moved with the view, so a click lands where it seems to.
  await ui.clickCell(x, y);
  await expect(ui.population).toHaveText("4");
  await ui.pressKeys("ControlOrMeta+z", "ArrowLeft");
  await ui.goTo("2e15");
  await expect(ui.generation).toHaveAttribute("title", "2,000,000,000,000,000");
  await ui.expectPainted([]);
});

test("Inspect shows a cell's neighbours, and says why it is born, survives or dies", async ({
  ui,
  page,
}) => {
  await ui.openCells(fromRows([".O.", "OOO", ".O.", "", "", "O"]));
  await ui.press("Inspect");
  const card = page.locator("#inspector");
  for (const [x, y, words] of [
    [0, 0, "has 3 live neighbours, which is just right, so it will be born."],
    [1, 0, "has 3 live neighbours, which is just right, so it will survive."],
    [0, 5, "has no live neighbours, which is too few, so it will die of loneliness."],
    [3, 1, "has 1 live neighbour, which does not bring a birth, so it stays empty."],
    [1, 1, "has 4 live neighbours, which is too many, so it will die of crowding."],
  ]) {
    await ui.hover(x, y);
    await expect(card.getByRole("paragraph")).toHaveText(`This cell ${words}`);
  }
  const liveColour = await themeColour(ui.page, "cell");
  const swatches = await card
    .locator(".swatch")
    .evaluateAll((all) => all.map(({ style }) => style.backgroundColor));
  expect(swatches.map((colour) => (parseRgb(colour) === liveColour ? "O" : ".")).join("")).toBe(
    ".O.OOO.O." + ".",
  );

  // A click pins the cell, so that it stays inspected when the mouse leaves.
  await ui.clickCell(1, 1);
  await ui.press("Step");
  await ui.pressInBar("中文");
  await expect(card.getByRole("paragraph")).toHaveText(
    "这一格有 8 个活邻居，不满足诞生的条件，所以仍然空着。",
  );
  await ui.pressKeys("d");
  await expect(card.getByRole("img")).toBeHidden();
});
