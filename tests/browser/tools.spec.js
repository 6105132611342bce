// Drawing, selecting and pasting, by mouse, keyboard and finger.

import { expectColoured, expectOutline } from "./canvas.js";
import { PHONE, expect, test } from "./fixtures.js";
import { BLOCK, GLIDER, cellSet, evolve, fromRows, points } from "./reference-life.js";

const [UNDO, REDO] = ["ControlOrMeta+z", "ControlOrMeta+Shift+z"];
const union = (...sets) => cellSet(points(sets.flat()));

/** Makes each edit and checks its cells; then undoes them all, and redoes them all. */
async function expectEdits(ui, start, edits) {
  for (const [edit, expected] of edits) {
    await edit();
    await ui.expectPainted(expected);
  }
  const boards = [start, ...edits.map(([, expected]) => expected)];
  for (const expected of boards.slice(0, -1).reverse()) {
    await ui.pressKeys(UNDO);
    await ui.expectPainted(expected);
  }
  await ui.pressKeys("ControlOrMeta+y", ...edits.slice(1).map(() => REDO));
  await ui.expectPainted(boards.at(-1));
}

test("the line, rectangle and erase tools each make one step to undo", async ({ ui, page }) => {
  await ui.openEmptyPlane();
  const using =
    (tool, ...path) =>
    async () => {
      await ui.press(tool);
      await expect(ui.button(tool)).toHaveAttribute("aria-pressed", "true");
      await ui.dragAcross(...path);
    };
  const line = fromRows(["O", ".O", "..O"], -6, 0);
  const frame = fromRows(["OOOO", "O..O", "OOOO"]);
  await expectEdits(
    ui,
    [],
    [
      [using("Line", [-6, 0], [5, -5], [-4, 2]), line],
      [using("Rectangle", [3, 2], [9, 9], [0, 0]), union(line, frame)],
      [using("Solid", [6, 0], [8, 2]), union(line, frame, fromRows(["OOO", "OOO", "OOO"], 6, 0))],
      [
        using("Erase", [-9, 1], [9, 1]),
        fromRows(["O.....OOOO..OOO", "", "..O...OOOO..OOO"], -6, 0),
      ],
    ],
  );

  await ui.pressKeys("n");
  await ui.hover(0, 5);
  await page.mouse.down();
  await ui.hover(9, 5);
  await expect(ui.population).toHaveText("26");
  await ui.pressKeys("Escape");
  await page.mouse.up();
  await expect(ui.population).toHaveText("16");
});

test("a selection is dragged, turned, flipped and cleared, and all of it undone", async ({
  ui,
}) => {
  const stray = ["-5,-5"];
  await ui.openCells(union(fromRows(GLIDER), stray));
  await ui.pressKeys("s");
  await ui.dragAcross([2, 2], [0, 0]);
  await expectOutline(ui, "selection", [0, 0, 3, 3]);
  await expect(ui.page.getByText("3 × 3")).toBeVisible();

  const moved = (rows) => union(fromRows(rows, 4, 1), stray);
  await expectEdits(ui, union(fromRows(GLIDER), stray), [
    [() => ui.dragAcross([1, 1], [-5, -5], [5, 2]), moved(GLIDER)],
    [() => ui.press("Rotate right"), moved(["O..", "O.O", "OO."])],
    [() => ui.press("Flip across"), moved(["..O", "O.O", ".OO"])],
    [() => ui.pressKeys("y"), moved([".OO", "O.O", "..O"])],
    [() => ui.pressKeys("<"), moved(["OOO", "O..", ".O."])],
    [() => ui.press("Clear outside"), fromRows(["OOO", "O..", ".O."], 4, 1)],
    [() => ui.pressKeys("Delete"), []],
  ]);
  await ui.press("Deselect");
  await expectOutline(ui, "selection", undefined);

  // Backspace steps back, but with a selection it is the delete key of a Mac.
  await ui.pressKeys(UNDO, "Escape", "Space", "Space");
  await expect(ui.generation).toHaveText("2");
  await ui.pressKeys("Backspace");
  await expect(ui.generation).toHaveText("1");
  await ui.pressKeys("ControlOrMeta+a", "Backspace");
  await expect(ui.population).toHaveText("0");
  await expect(ui.generation).toHaveText("1");
});

test("Advance runs a selection by itself, and the status line says where it is", async ({
  ui,
  page,
}) => {
  const [glider, stray] = [fromRows(GLIDER, 2, 1), ["-5,-5"]];
  await ui.openCells(union(glider, stray));
  await ui.press("Select");
  await ui.dragAcross([2, 1], [4, 3]);
  await ui.hover(-7, 2);
  await expect(page.locator("#coordinates")).toHaveText("top left: x 2, y 1 · pointer: x -7, y 2");

  const after = (generations) =>
    union(evolve(glider, generations, { columns: 20, rows: 20 }), stray);
  await expectEdits(ui, after(0), [
    [() => ui.press("Advance"), after(1)],
    [() => ui.pressKeys("a"), after(2)],
    [() => ui.pressKeys("Control+Space"), after(3)],
  ]);
  await expect(ui.generation).toHaveText("0");
});

test("Random fill has the chosen density and symmetry", async ({ ui, page }) => {
  await ui.openEmptyPlane();
  await ui.press("Select");
  await ui.dragAcross([-10, -10], [9, 9]);
  await ui.press("Random fill");
  await page.getByRole("slider", { name: "Density" }).press("End");
  await ui.press("Fill");
  await expect(ui.population).toHaveText("400");

  await page.getByRole("slider", { name: "Density" }).fill("40");
  await page.getByRole("radio", { name: "Quarter turn" }).check();
  await ui.pressKeys("Escape", "Shift+5");
  await expect(ui.population).not.toHaveText("400");
  const soup = await ui.paintedCells();
  expect(cellSet(points(soup).map(([x, y]) => [-1 - y, x]))).toEqual(soup);
  // The mean is 160 and the standard deviation 20.
  expect(Math.abs(soup.length - 160)).toBeLessThan(110);
});

test("a copy reaches the clipboard as RLE, and a paste floats until it is placed", async ({
  ui,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await ui.openCells(fromRows(GLIDER));
  await ui.pressKeys("ControlOrMeta+a", "ControlOrMeta+x");
  await expect(page.getByText("Copied to the clipboard")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /x = 3, y = 3, rule = B3\/S23\s+bo\$2bo\$3o!/,
  );
  await expect(ui.population).toHaveText("0");

  await ui.hover(-4, -4);
  await ui.pressKeys("ControlOrMeta+v");
  await expectColoured(ui, "paste", fromRows(GLIDER, -5, -5));
  await ui.hover(1, 1);
  await ui.pressKeys("x");
  await expectColoured(ui, "paste", fromRows([".O.", "O..", "OOO"]));
  await expect(ui.population).toHaveText("0");

  await ui.press("Place again");
  const placing =
    (...buttons) =>
    async () => {
      for (const name of buttons) await ui.press(name);
      await ui.clickCell(1, 1);
      await ui.hover(-8, -8);
    };
  await expectEdits(
    ui,
    [],
    [
      [placing(), fromRows([".O.", "O..", "OOO"])],
      [placing("Flip across", "Toggle (xor)"), fromRows(["...", "O.O"])],
      [placing("Replace (copy)"), fromRows(GLIDER)],
      [placing("Flip down", "Combine (or)", "Place again"), fromRows(["OOO", "..O", "OOO"])],
    ],
  );

  await page.evaluate(() => navigator.clipboard.writeText("[code]3o![/code]"));
  await ui.press("Select");
  await ui.press("Paste");
  await expect(ui.button("Place")).toBeVisible();
  await ui.hover(0, -6);
  await expectColoured(ui, "paste", fromRows(["OOO"], -1, -6));
  await ui.press("Cancel");
  await expectColoured(ui, "paste", []);

  await ui.press("Clear");
  await page.evaluate(() => navigator.clipboard.writeText("x = 2, y = 1, rule = B2/S\n2o!"));
  await ui.pressKeys("ControlOrMeta+v");
  await expect(ui.population).toHaveText("2");
  await ui.press("Step");
  await expect(ui.population).toHaveText("4");
});

test("copy and paste work within the tab when the browser refuses the clipboard", async ({
  ui,
  page,
}) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, "clipboard", { value: undefined });
    document.execCommand = () => false;
  });
  await ui.openCells(fromRows(BLOCK));
  await ui.pressKeys("ControlOrMeta+c");
  await expect(page.getByText("only for this tab")).toBeVisible();
  await ui.pressKeys("ControlOrMeta+v");
  await expect(ui.button("Place")).toBeVisible();
  await ui.clickCell(5, 1);
  await ui.expectPainted(fromRows(["OO..OO", "OO..OO"]));
});

test("the keyboard alone draws, selects, inspects and pastes on the canvas", async ({
  ui,
  page,
}) => {
  await ui.openEmptyPlane();
  const [left, right, up, down] = ["Left", "Right", "Up", "Down"].map((way) => `Arrow${way}`);
  await ui.canvas.focus();
  await ui.pressKeys("Tab", "Shift+Tab");
  await expect(page.getByText("Press C for a cell cursor")).toBeVisible();

  await ui.pressKeys("c");
  await page.keyboard.down("Space");
  await ui.pressKeys(right, right);
  await page.keyboard.up("Space");
  await ui.pressKeys(up, "Space", left, up, "Space");
  await ui.expectPainted(fromRows(GLIDER, 0, -2));
  await expectOutline(ui, "cursor", [1, -2, 1, 1]);
  await expect(page.getByText("x 1, y −2: live")).toBeVisible();

  await ui.pressKeys("i");
  await expect(page.getByText("has 1 live neighbour, which is too few")).toBeVisible();

  await ui.pressKeys("s", left, "Space", right, right, down, down, "Space", `Shift+${left}`);
  await ui.expectPainted(fromRows(GLIDER, -1, -2));
  await ui.pressKeys("ControlOrMeta+c", "ControlOrMeta+v");
  await expect(ui.button("Place")).toBeVisible();
  await ui.pressKeys(right, right, "Enter");
  await ui.expectPainted(union(fromRows(GLIDER, -1, -2), fromRows(GLIDER, 3, -1)));

  await ui.pressKeys("Escape");
  await expectOutline(ui, "selection", undefined);
  await ui.pressKeys("Escape", "Space", "Space", "b");
  await expectOutline(ui, "cursor", undefined);
  await ui.waitForEngine();
  await expect(ui.generation).toHaveText("1");
  await ui.pressKeys("r");
  await expect(ui.generation).toHaveText("0");
});

test("in the table look, the focused cell is the cursor", async ({ ui, page }) => {
  await ui.openEmptyPlane();
  await ui.setLook("Table");
  await expect(page.getByRole("grid")).toBeVisible();
  // The table begins at its top left, so the first two arrows pan it.
  await ui.pressKeys(
    "c",
    "n",
    "ArrowUp",
    "ArrowLeft",
    "Space",
    "ArrowRight",
    "ArrowRight",
    "Space",
    "i",
  );
  await expect(ui.population).toHaveText("3");
  await expect(
    page.locator('tr[data-row="0"] > td:nth-child(-n + 3)[aria-selected="true"]'),
  ).toHaveCount(3);
  await ui.pressKeys("ArrowDown", "ArrowLeft");
  await expect(page.getByText("so it will be born")).toBeVisible();
});

test("a classic board has no tools, and makes room for a selection's bar", async ({ ui, page }) => {
  for (const preset of ["table", "stones"]) {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await ui.open({ preset });
    await expect(page.locator("#editing").getByRole("button")).toHaveCount(0);
    await ui.press("Random");
    await ui.pressKeys("ControlOrMeta+a");
    const bar = page.getByRole("group", { name: "Selection" });
    await expect(bar).toBeVisible();
    const board = await page.locator("#stage > :first-child").boundingBox();
    expect(board.y + board.height).toBeLessThan((await bar.boundingBox()).y);
    const population = await ui.population.textContent();
    await ui.press("Cut");
    await expect(ui.population).toHaveText("0");
    await ui.press("Paste");
    await expect(ui.button("Place")).toBeVisible();
    await ui.press("Place");
    await expect(ui.population).toHaveText(population);
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  const swipe = async (ui, ...places) =>
    ui.touch(...(await ui.cellCentres(places)).map((spot) => [spot]));

  test("Inspect's card is in view if the cell was tapped before the tool had loaded", async ({
    ui,
    page,
  }) => {
    const requested = new Promise((resolve) => page.route("**/inspector-*.js", resolve));
    await ui.openEmptyPlane();
    for (const name of ["Tools", "Inspect"]) await ui.button(name).tap();
    await swipe(ui, [9, 0]);
    await ui.waitForEngine();
    await (await requested).continue();
    await expect(page.getByText("so it stays empty")).toBeInViewport({ ratio: 1 });
  });

  test("a finger picks tools, moves a selection, and drags a paste to its place", async ({
    ui,
  }) => {
    await ui.openEmptyPlane();
    const tap = async (...names) => {
      for (const name of names) await ui.button(name).tap();
    };
    await expect(ui.button("Solid")).toBeHidden();
    await tap("Tools", "Solid");
    await swipe(ui, [0, 0], [1, 1]);
    await tap("Tools", "Select");
    await swipe(ui, [-1, -1], [2, 2]);
    await expectOutline(ui, "selection", [-1, -1, 4, 4]);
    await swipe(ui, [0, 0], [-5, -3]);
    await ui.expectPainted(fromRows(BLOCK, -5, -3));

    await tap("Copy", "Paste");
    await expect(ui.button("Place")).toBeVisible();
    await swipe(ui, [4, 4]);
    await expectColoured(ui, "paste", fromRows(BLOCK, 3, 3));
    await swipe(ui, [-8, 8], [-6, 3]);
    await expectColoured(ui, "paste", fromRows(BLOCK, 5, -2));
    await expect(ui.population).toHaveText("4");
    await tap("Place");
    await ui.expectPainted(union(fromRows(BLOCK, -5, -3), fromRows(BLOCK, 5, -2)));

    await tap("Inspect");
    await swipe(ui, [5, -2]);
    await expect(ui.page.getByText("so it will survive")).toBeInViewport({ ratio: 1 });
    await tap("Tools", "Draw", "Tools");
    await swipe(ui, [0, -10]);
    await expect(ui.button("Draw")).toBeHidden();
    await ui.waitForEngine();
    await expect(ui.population).toHaveText("8");
  });

  test("Start places a paste that is still floating", async ({ ui }) => {
    await ui.openCells(fromRows(BLOCK));
    await ui.pressKeys("ControlOrMeta+c", "ControlOrMeta+v");
    await expect(ui.button("Place")).toBeVisible();
    await swipe(ui, [6, 6]);
    await ui.button("Start").tap();
    await ui.expectPainted(union(fromRows(BLOCK), fromRows(BLOCK, 5, 5)));
    await expect(ui.button("Pause")).toBeVisible();
  });

  test("every button of the tools fits, at 44 px or more, in either language", async ({
    ui,
    page,
  }) => {
    const badlyPlacedButtons = () =>
      page.locator("#editing button:visible").evaluateAll((buttons) => {
        const isBadlyPlaced = (button) => {
          const { left, right, top, width, height } = button.getBoundingClientRect();
          const cut = button.scrollWidth > width + 1 || button.scrollHeight > height + 1;
          return cut || left < 0 || top < 0 || right > innerWidth || Math.min(width, height) < 44;
        };
        return buttons.filter(isBadlyPlaced).map((button) => button.textContent);
      });
    await page.setViewportSize({ width: 320, height: 640 });
    for (const lang of ["en", "zh"]) {
      await ui.open({ lang, preset: "plane" });
      await ui.pressKeys("ControlOrMeta+a");
      await page.locator("#tools-button").tap();
      await expect(page.locator("#editing button:visible")).toHaveCount(2 + 10 + 14);
      expect(await badlyPlacedButtons()).toEqual([]);
      await ui.pressKeys("Escape", "ControlOrMeta+c", "ControlOrMeta+v");
      await expect(page.locator("#editing button:visible")).toHaveCount(2 + 10);
      expect(await badlyPlacedButtons()).toEqual([]);
    }
  });
});
