// How rules and grids are shown, what else can be shown with them, and the inspect tool.

import {
  clickEach,
  coloursAt,
  dragAcross,
  expectColoured,
  expectOutline,
  hover,
  outline,
  pressKeys,
  squareMiddle,
  token,
} from "./canvas.js";
import { GLIDER, cells, drawn, evolve, evolveHexagonal, points } from "./reference-life.js";
import { CELL_PX, expect, test } from "./playground.js";

/** Draws states 1 to `last` in a row from the origin. */
async function drawStates(life, last) {
  for (let state = 1; state <= last; state++) {
    await life.press("State");
    await life.page
      .getByRole("radio")
      .nth(state - 1)
      .click();
    await dragAcross(life, [state - 1, 0]);
  }
  await life.settle();
}

const row = (length) => Array.from({ length }, (_, x) => [x, 0]);

test("each state has its own colour, in every look", async ({ life, page }) => {
  await life.openEmptyPlane();
  await expect(life.button("State")).toBeHidden();
  await life.setRule("345/2/4");
  await drawStates(life, 3);
  const ramp = (kind) =>
    Promise.all([kind, `${kind}-dying`, `${kind}-faded`, "board"].map((name) => token(life, name)));
  const shown = () => coloursAt(life, row(4).map(squareMiddle));
  expect(await shown()).toEqual(await ramp("cell"));
  await life.show("Stones");
  await expect.poll(shown).toEqual(await ramp("stone"));

  await life.show("Table");
  await page.emulateMedia({ colorScheme: "dark" });
  const inTable = () =>
    page
      .locator('td:is([style], [aria-selected="true"])')
      .evaluateAll((all) =>
        all.map((td) => String(getComputedStyle(td).backgroundColor.match(/\d+/g))),
      );
  const dark = await ramp("cell");
  await expect.poll(inTable).toEqual(dark.slice(0, 3));
  await life.press("Step");
  await expect.poll(inTable).toEqual(dark.slice(1, 3));
  await expect(page.locator('td[aria-selected="true"]')).toHaveCount(0);
});

test("a history rule's states stay apart under each colour blindness @site", async ({
  life,
  page,
}) => {
  await life.openEmptyPlane();
  await life.setRule("LifeHistory");
  await drawStates(life, 6);
  const session = await page.context().newCDPSession(page);
  const first = await life.spot(0, 0);

  async function leastDifference() {
    const png = await page.screenshot({ clip: { ...first, width: 7 * CELL_PX, height: 1 } });
    const colours = await page.evaluate(
      async ([bytes, side]) => {
        const context = new OffscreenCanvas(7 * side, 1).getContext("2d");
        context.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
        return [0, 1, 2, 3, 4, 5, 6].map((x) => [...context.getImageData(x * side, 0, 1, 1).data]);
      },
      [[...png], CELL_PX],
    );
    const apart = (a, b) => Math.hypot(...a.map((value, at) => value - b[at]));
    return Math.min(...colours.flatMap((a, at) => colours.slice(0, at).map((b) => apart(a, b))));
  }

  for (const look of ["Squares", "Stones"]) {
    await life.show(look);
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      await life.settle();
      for (const type of ["protanopia", "deuteranopia", "tritanopia"]) {
        await session.send("Emulation.setEmulatedVisionDeficiency", { type });
        expect
          .soft(await leastDifference(), `${look}, ${colorScheme}, ${type}`)
          .toBeGreaterThan(50);
      }
    }
  }
});

test("a hexagonal rule has hexagons, which are hit out to their tips", async ({ life, page }) => {
  await life.openEmptyPlane();
  await life.setRule("B2/S34H");
  await life.fit();
  const middle = ([x, y]) => [(x + 0.25 - y / 2) * CELL_PX, ((y + 0.5) * CELL_PX * 3 ** 0.5) / 2];
  const centre = await life.spot(-0.5, -0.5);
  const soup = drawn(["OO.O", ".O", "O..O", ".OO"]);
  // A hexagon's tip is 9.2 px from its middle, and its row ends at 6.9.
  for (const [x, y] of points(soup).map(middle))
    await page.mouse.click(centre.x + x, centre.y + y - 8);
  await expectColoured(life, "cell", soup, middle);

  const [x, y] = middle([3, 0]);
  const [tip, corner] = await coloursAt(life, [
    [x, y - 7.5],
    [x + 6.5, y - 7.5],
  ]);
  expect([tip, corner]).toEqual([await token(life, "cell"), await token(life, "board")]);

  await life.press("Step");
  await expectColoured(life, "cell", evolveHexagonal(soup), middle);
  await life.show("Stones");
  await expectColoured(life, "stone", evolveHexagonal(soup), middle);
});

test("walls are solid and joined edges dashed, on small, endless and huge grids", async ({
  life,
  page,
}) => {
  await life.openEmptyPlane();
  await life.setRule("B3/S23:P20,10");
  await expectOutline(life, "walls", [-10, -5, 20, 10]);
  const dimmed = (x, y) =>
    page.locator(".marks .outside").evaluate(
      (path, [dx, dy]) => {
        const { width, height } = path.parentElement.getBoundingClientRect();
        return path.isPointInFill(new DOMPoint(width / 2 + dx, height / 2 + dy));
      },
      squareMiddle([x, y]),
    );
  expect([await dimmed(9, 4), await dimmed(10, 4)]).toEqual([false, true]);

  await life.setRule("B3/S23:T0,8");
  await expectOutline(life, "walls", undefined);
  await expect(page.locator(".marks .seams")).not.toHaveCSS("stroke-dasharray", "none");
  expect([await dimmed(-39, 3), await dimmed(0, 4)]).toEqual([false, true]);

  await life.setRule("B3/S23:T2000000000,2000000000");
  await expect.poll(() => dimmed(0, 4)).toBe(false);
  await hover(life, -0.5, -0.5);
  await pressKeys(life, ..."[".repeat(27));
  await expect.poll(() => outline(life, "seams", 1e9 / 2 ** 23)).toEqual([-1, -1, 2, 2]);
});

test("trails show where life has been, and grid lines can be turned off", async ({
  life,
  page,
}) => {
  await life.openEmptyPlane();
  const start = drawn(GLIDER, 1, 1);
  await clickEach(life, start);
  await pressKeys(life, "w");
  await life.settle();
  await pressKeys(life, ...Array(8).fill("Space"));
  const passed = Array.from({ length: 9 }, (_, at) => evolve(start, at, { columns: 9, rows: 9 }));
  const trail = cells(points(passed.flat().filter((cell) => !passed[8].includes(cell))));
  await expectColoured(life, "cell-trail", trail);

  const line = async () => (await coloursAt(life, [[-3 * CELL_PX, -8]]))[0];
  expect(await line()).toBe(await token(life, "grid-line"));
  await pressKeys(life, "l");
  await expect.poll(line).toBe(await token(life, "board"));

  await life.show("Stones");
  await expectColoured(life, "stone-trail", trail);
  await life.show("Table");
  await expect(page.locator("td[style]")).toHaveCount(trail.length);
  await pressKeys(life, "w");
  await expect(page.locator("td[style]")).toHaveCount(0);
});

test("Follow keeps a glider in view until the user pans", async ({ life }) => {
  await life.openEmptyPlane();
  await clickEach(life, drawn(GLIDER));
  await pressKeys(life, "t");
  await life.goTo("1e15");
  await expect(life.generation).toHaveAttribute("title", "1,000,000,000,000,000");
  await expect.poll(async () => (await life.paintedCells()).length).toBe(5);
  const [[x, y]] = points(await life.paintedCells()).sort((a, b) => a[0] - b[0]);
  await life.expectPainted(drawn(GLIDER, x, y - 2));

  // The camera has moved with the view, so a click lands where it seems to.
  await dragAcross(life, [x, y]);
  await expect(life.population).toHaveText("4");
  await pressKeys(life, "ControlOrMeta+z", "ArrowLeft");
  await life.goTo("2e15");
  await expect(life.generation).toHaveAttribute("title", "2,000,000,000,000,000");
  await life.expectPainted([]);
});

test("Inspect shows a cell's neighbours, and says why it is born, survives or dies", async ({
  life,
  page,
}) => {
  await life.openEmptyPlane();
  await clickEach(life, drawn([".O.", "OOO", ".O.", "", "", "O"]));
  await life.press("Inspect");
  const card = page.locator("#inspector");
  for (const [x, y, words] of [
    [0, 0, "has 3 live neighbours, which is just right, so it will be born."],
    [1, 0, "has 3 live neighbours, which is just right, so it will survive."],
    [0, 5, "has no live neighbours, which is too few, so it will die of loneliness."],
    [3, 1, "has 1 live neighbour, which does not bring a birth, so it stays empty."],
    [1, 1, "has 4 live neighbours, which is too many, so it will die of crowding."],
  ]) {
    await hover(life, x, y);
    await expect(card.getByRole("paragraph")).toHaveText(`This cell ${words}`);
  }
  const ink = await token(life, "cell");
  const swatches = await card
    .locator(".swatch")
    .evaluateAll((all) => all.map(({ style }) => String(style.backgroundColor.match(/\d+/g))));
  expect(swatches.map((colour) => (colour === ink ? "O" : ".")).join("")).toBe(".O.OOO.O." + ".");

  // A click keeps the cell in hand while the mouse is away.
  await dragAcross(life, [1, 1]);
  await life.press("Step");
  await life.reach("中文");
  await expect(card.getByRole("paragraph")).toHaveText(
    "这一格有 8 个活邻居，不满足诞生的条件，所以仍然空着。",
  );
  await pressKeys(life, "d");
  await expect(card.getByRole("img")).toBeHidden();
});
