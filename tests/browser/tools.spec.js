// Drawing, selecting and pasting, by mouse, keyboard and finger.

import {
  clickEach,
  dragAcross,
  expectColoured,
  expectOutline,
  hover,
  pressKeys,
  spots,
} from "./canvas.js";
import { BLOCK, GLIDER, cells, drawn, evolve, points } from "./reference-life.js";
import { PHONE, expect, test } from "./playground.js";

const [UNDO, REDO] = ["ControlOrMeta+z", "ControlOrMeta+Shift+z"];
const union = (...sets) => cells(points(sets.flat()));

/** Makes each edit and checks its cells; then undoes them all, and redoes them all. */
async function expectEdits(life, start, edits) {
  for (const [edit, expected] of edits) {
    await edit();
    await life.expectPainted(expected);
  }
  const boards = [start, ...edits.map(([, expected]) => expected)];
  for (const expected of boards.slice(0, -1).reverse()) {
    await pressKeys(life, UNDO);
    await life.expectPainted(expected);
  }
  await pressKeys(life, "ControlOrMeta+y", ...edits.slice(1).map(() => REDO));
  await life.expectPainted(boards.at(-1));
}

test("the line, rectangle and erase tools each make one step to undo", async ({ life, page }) => {
  await life.openEmptyPlane();
  const using =
    (tool, ...path) =>
    async () => {
      await life.press(tool);
      await expect(life.button(tool)).toHaveAttribute("aria-pressed", "true");
      await dragAcross(life, ...path);
    };
  const line = drawn(["O", ".O", "..O"], -6, 0);
  const frame = drawn(["OOOO", "O..O", "OOOO"]);
  await expectEdits(
    life,
    [],
    [
      [using("Line", [-6, 0], [5, -5], [-4, 2]), line],
      [using("Rectangle", [3, 2], [9, 9], [0, 0]), union(line, frame)],
      [using("Solid", [6, 0], [8, 2]), union(line, frame, drawn(["OOO", "OOO", "OOO"], 6, 0))],
      [using("Erase", [-9, 1], [9, 1]), drawn(["O.....OOOO..OOO", "", "..O...OOOO..OOO"], -6, 0)],
    ],
  );

  await pressKeys(life, "n");
  await hover(life, 0, 5);
  await page.mouse.down();
  await hover(life, 9, 5);
  await expect(life.population).toHaveText("26");
  await pressKeys(life, "Escape");
  await page.mouse.up();
  await expect(life.population).toHaveText("16");
});

test("a selection is dragged, turned, flipped and cleared, and all of it undone", async ({
  life,
}) => {
  await life.openEmptyPlane();
  const stray = ["-5,-5"];
  await clickEach(life, union(drawn(GLIDER), stray));
  await pressKeys(life, "s");
  await dragAcross(life, [2, 2], [0, 0]);
  await expectOutline(life, "selection", [0, 0, 3, 3]);
  await expect(life.page.getByText("3 × 3")).toBeVisible();

  const moved = (rows) => union(drawn(rows, 4, 1), stray);
  await expectEdits(life, union(drawn(GLIDER), stray), [
    [() => dragAcross(life, [1, 1], [-5, -5], [5, 2]), moved(GLIDER)],
    [() => life.press("Rotate right"), moved(["O..", "O.O", "OO."])],
    [() => life.press("Flip across"), moved(["..O", "O.O", ".OO"])],
    [() => pressKeys(life, "y"), moved([".OO", "O.O", "..O"])],
    [() => pressKeys(life, "<"), moved(["OOO", "O..", ".O."])],
    [() => life.press("Clear outside"), drawn(["OOO", "O..", ".O."], 4, 1)],
    [() => pressKeys(life, "Delete"), []],
  ]);
  await life.press("Deselect");
  await expectOutline(life, "selection", undefined);
});

test("Advance runs a selection by itself, and the status line says where it is", async ({
  life,
  page,
}) => {
  await life.openEmptyPlane();
  const [glider, stray] = [drawn(GLIDER, 2, 1), ["-5,-5"]];
  await clickEach(life, union(glider, stray));
  await life.press("Select");
  await dragAcross(life, [2, 1], [4, 3]);
  await hover(life, -7, 2);
  await expect(page.locator("#coordinates")).toHaveText("top left: x 2, y 1 · pointer: x -7, y 2");

  const after = (generations) =>
    union(evolve(glider, generations, { columns: 20, rows: 20 }), stray);
  await expectEdits(life, after(0), [
    [() => life.press("Advance"), after(1)],
    [() => pressKeys(life, "a"), after(2)],
    [() => pressKeys(life, "Control+Space"), after(3)],
  ]);
  await expect(life.generation).toHaveText("0");
});

test("Random fill has the chosen density and symmetry", async ({ life, page }) => {
  await life.openEmptyPlane();
  await life.press("Select");
  await dragAcross(life, [-10, -10], [9, 9]);
  await life.press("Random fill");
  await page.getByRole("slider", { name: "Density" }).press("End");
  await life.press("Fill");
  await expect(life.population).toHaveText("400");

  await page.getByRole("slider", { name: "Density" }).fill("40");
  await page.getByRole("radio", { name: "Quarter turn" }).check();
  await pressKeys(life, "Escape", "Shift+5");
  await expect(life.population).not.toHaveText("400");
  const soup = await life.paintedCells();
  expect(cells(points(soup).map(([x, y]) => [-1 - y, x]))).toEqual(soup);
  // The mean is 160 and the standard deviation 20.
  expect(Math.abs(soup.length - 160)).toBeLessThan(110);
});

test("a copy reaches the clipboard as RLE, and a paste floats until it is placed", async ({
  life,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await life.openEmptyPlane();
  await clickEach(life, drawn(GLIDER));
  await pressKeys(life, "ControlOrMeta+a", "ControlOrMeta+x");
  await expect(page.getByText("Copied to the clipboard")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /x = 3, y = 3, rule = B3\/S23\s+bo\$2bo\$3o!/,
  );
  await expect(life.population).toHaveText("0");

  await hover(life, -4, -4);
  await pressKeys(life, "ControlOrMeta+v");
  await expectColoured(life, "paste", drawn(GLIDER, -5, -5));
  await hover(life, 1, 1);
  await pressKeys(life, "x");
  await expectColoured(life, "paste", drawn([".O.", "O..", "OOO"]));
  await expect(life.population).toHaveText("0");

  await life.press("Place again");
  const placing =
    (...buttons) =>
    async () => {
      for (const name of buttons) await life.press(name);
      await dragAcross(life, [1, 1]);
      await hover(life, -8, -8);
    };
  await expectEdits(
    life,
    [],
    [
      [placing(), drawn([".O.", "O..", "OOO"])],
      [placing("Flip across", "Toggle (xor)"), drawn(["...", "O.O"])],
      [placing("Replace (copy)"), drawn(GLIDER)],
      [placing("Flip down", "Combine (or)", "Place again"), drawn(["OOO", "..O", "OOO"])],
    ],
  );

  await page.evaluate(() => navigator.clipboard.writeText("[code]3o![/code]"));
  await life.press("Select");
  await life.press("Paste");
  await expect(life.button("Place")).toBeVisible();
  await hover(life, 0, -6);
  await expectColoured(life, "paste", drawn(["OOO"], -1, -6));
  await life.press("Cancel");
  await expectColoured(life, "paste", []);

  await life.press("Clear");
  await page.evaluate(() => navigator.clipboard.writeText("x = 2, y = 1, rule = B2/S\n2o!"));
  await pressKeys(life, "ControlOrMeta+v");
  await expect(life.population).toHaveText("2");
  await life.press("Step");
  await expect(life.population).toHaveText("4");
});

test("copy and paste work within the tab when the browser refuses the clipboard @site", async ({
  life,
  page,
}) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, "clipboard", { value: undefined });
    document.execCommand = () => false;
  });
  await life.openEmptyPlane();
  await clickEach(life, drawn(BLOCK));
  await pressKeys(life, "ControlOrMeta+c");
  await expect(page.getByText("only for this tab")).toBeVisible();
  await pressKeys(life, "ControlOrMeta+v");
  await expect(life.button("Place")).toBeVisible();
  await dragAcross(life, [5, 1]);
  await life.expectPainted(drawn(["OO..OO", "OO..OO"]));
});

test("the keyboard alone draws, selects, inspects and pastes on the canvas", async ({
  life,
  page,
}) => {
  await life.openEmptyPlane();
  const [left, right, up, down] = ["Left", "Right", "Up", "Down"].map((way) => `Arrow${way}`);
  await life.canvas.focus();
  await pressKeys(life, "Tab", "Shift+Tab");
  await expect(page.getByText("Press C for a cell cursor")).toBeVisible();

  await pressKeys(life, "c");
  await page.keyboard.down("Space");
  await pressKeys(life, right, right);
  await page.keyboard.up("Space");
  await pressKeys(life, up, "Space", left, up, "Space");
  await life.expectPainted(drawn(GLIDER, 0, -2));
  await expectOutline(life, "cursor", [1, -2, 1, 1]);
  await expect(page.getByText("x 1, y −2: live")).toBeVisible();

  await pressKeys(life, "i");
  await expect(page.getByText("has 1 live neighbour, which is too few")).toBeVisible();

  await pressKeys(life, "s", left, "Space", right, right, down, down, "Space", `Shift+${left}`);
  await life.expectPainted(drawn(GLIDER, -1, -2));
  await pressKeys(life, "ControlOrMeta+c", "ControlOrMeta+v");
  await expect(life.button("Place")).toBeVisible();
  await pressKeys(life, right, right, "Enter");
  await life.expectPainted(union(drawn(GLIDER, -1, -2), drawn(GLIDER, 3, -1)));

  await pressKeys(life, "Escape");
  await expectOutline(life, "selection", undefined);
  await pressKeys(life, "Escape", "Space", "Space", "b");
  await expectOutline(life, "cursor", undefined);
  await life.settle();
  await expect(life.generation).toHaveText("1");
  await pressKeys(life, "r");
  await expect(life.generation).toHaveText("0");
});

test("in the table look, the focused cell is the cursor @site", async ({ life, page }) => {
  await life.openEmptyPlane();
  await life.show("Table");
  await expect(page.getByRole("grid")).toBeVisible();
  // The table begins at its top left, so the first two arrows pan it.
  await pressKeys(
    life,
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
  await expect(life.population).toHaveText("3");
  await expect(
    page.locator('tr[data-row="0"] > td:nth-child(-n + 3)[aria-selected="true"]'),
  ).toHaveCount(3);
  await pressKeys(life, "ArrowDown", "ArrowLeft");
  await expect(page.getByText("so it will be born")).toBeVisible();
});

test("a classic board has no tools, and makes room for a selection's bar @site", async ({
  life,
  page,
}) => {
  for (const preset of ["table", "stones"]) {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await life.open({ preset });
    await expect(page.locator("#editing").getByRole("button")).toHaveCount(0);
    await life.press("Random");
    await pressKeys(life, "ControlOrMeta+a");
    const bar = page.getByRole("group", { name: "Selection" });
    await expect(bar).toBeVisible();
    const board = await page.locator("#stage > :first-child").boundingBox();
    expect(board.y + board.height).toBeLessThan((await bar.boundingBox()).y);
    const population = await life.population.textContent();
    await life.press("Cut");
    await expect(life.population).toHaveText("0");
    await life.press("Paste");
    await expect(life.button("Place")).toBeVisible();
    await life.press("Place");
    await expect(life.population).toHaveText(population);
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  const swipe = async (life, ...places) =>
    life.touch(...(await spots(life, ...places)).map((spot) => [spot]));

  test("a finger picks tools, moves a selection, and drags a paste to its place", async ({
    life,
  }) => {
    await life.openEmptyPlane();
    const tap = async (...names) => {
      for (const name of names) await life.button(name).tap();
    };
    await expect(life.button("Solid")).toBeHidden();
    await tap("Tools", "Solid");
    await swipe(life, [0, 0], [1, 1]);
    await tap("Tools", "Select");
    await swipe(life, [-1, -1], [2, 2]);
    await expectOutline(life, "selection", [-1, -1, 4, 4]);
    await swipe(life, [0, 0], [-5, -3]);
    await life.expectPainted(drawn(BLOCK, -5, -3));

    await tap("Copy", "Paste");
    await expect(life.button("Place")).toBeVisible();
    await swipe(life, [4, 4]);
    await expectColoured(life, "paste", drawn(BLOCK, 3, 3));
    await swipe(life, [-8, 8], [-6, 3]);
    await expectColoured(life, "paste", drawn(BLOCK, 5, -2));
    await expect(life.population).toHaveText("4");
    await tap("Place");
    await life.expectPainted(union(drawn(BLOCK, -5, -3), drawn(BLOCK, 5, -2)));

    await tap("Tools", "Inspect");
    await swipe(life, [5, -2]);
    await expect(life.page.getByText("so it will survive")).toBeInViewport({ ratio: 1 });
    await tap("Tools", "Draw", "Tools");
    await swipe(life, [0, -10]);
    await expect(life.button("Draw")).toBeHidden();
    await life.settle();
    await expect(life.population).toHaveText("8");
  });

  test("Start places a paste that is still floating @site", async ({ life }) => {
    await life.openEmptyPlane();
    for (const row of [0, 1]) await swipe(life, [0, row], [1, row]);
    await pressKeys(life, "ControlOrMeta+c", "ControlOrMeta+v");
    await expect(life.button("Place")).toBeVisible();
    await swipe(life, [6, 6]);
    await life.button("Start").tap();
    await life.expectPainted(union(drawn(BLOCK), drawn(BLOCK, 5, 5)));
    await expect(life.button("Pause")).toBeVisible();
  });

  test("every button of the tools fits, at 44 px or more, in either language @site", async ({
    life,
    page,
  }) => {
    const misfits = () =>
      page.locator("#editing button:visible").evaluateAll((buttons) => {
        const misfit = (button) => {
          const { left, right, top, width, height } = button.getBoundingClientRect();
          const cut = button.scrollWidth > width + 1 || button.scrollHeight > height + 1;
          return cut || left < 0 || top < 0 || right > innerWidth || Math.min(width, height) < 44;
        };
        return buttons.filter(misfit).map((button) => button.textContent);
      });
    await page.setViewportSize({ width: 320, height: 640 });
    for (const lang of ["en", "zh"]) {
      await life.open({ lang, preset: "plane" });
      await pressKeys(life, "ControlOrMeta+a");
      await page.locator("#tools-button").tap();
      await expect(page.locator("#editing button:visible")).toHaveCount(2 + 10 + 12);
      expect(await misfits()).toEqual([]);
      await pressKeys(life, "Escape", "ControlOrMeta+c", "ControlOrMeta+v");
      await expect(page.locator("#editing button:visible")).toHaveCount(2 + 10);
      expect(await misfits()).toEqual([]);
    }
  });
});
