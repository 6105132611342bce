import { BLOCK, GLIDER, drawn, points } from "./reference-life.js";
import { CELL_PX, PHONE, expect, test } from "./playground.js";

/** Draws the block whose top-left cell is the origin. */
async function drawBlock(life) {
  const corners = [
    [0, 0],
    [1, 0],
    [1, 1],
    [0, 1],
  ];
  await life.drag(await Promise.all(corners.map(([x, y]) => life.spot(x, y))));
  await expect(life.population).toHaveText("4");
}

test("the first screen is a running Gosper gun with one hint and no dialog", async ({
  life,
  page,
}) => {
  await life.open();
  await expect(page.getByText("Drag to draw")).toBeVisible();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(page.getByRole("slider", { name: "Speed" })).toHaveAttribute(
    "aria-valuetext",
    "10 a second",
  );
  await expect.poll(() => life.number(life.generation)).toBeGreaterThan(2);

  await life.goTo("300");
  await expect(life.generation).toHaveText("300");
  await expect(life.population).toHaveText(String(36 + 10 * 5));
});

test("the hint leads to the help", async ({ life }) => {
  await life.open();
  await life.press("How to play");
  await expect(life.dialog).toContainText("game for no players");
});

test("a board whose cells have all flown off says so", async ({ life, page }) => {
  await life.open({ pattern: "glider" });
  await life.goTo("+4000");
  await expect(life.generation).toHaveText("4,000");
  await life.press("Start");
  await expect(page.getByText("The cells are out of view")).toBeVisible();
});

test("the gun waits for a user who prefers less motion", async ({ life, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await life.open();
  await expect(life.button("Start")).toBeVisible();
  await expect(life.population).toHaveText("36");
});

test("a glider drawn by hand flies", async ({ life, page }) => {
  await life.openEmptyPlane();
  for (const [x, y] of points(drawn(GLIDER))) await life.drag([await life.spot(x, y)]);
  await expect(life.population).toHaveText("5");
  await expect(page.getByText("Drag to draw")).toBeHidden();

  await page.keyboard.press("Enter");
  await expect.poll(() => life.number(life.generation)).toBeGreaterThan(4);
  await page.keyboard.press("Enter");
  await expect(life.button("Start")).toBeVisible();
  const reached = await life.number(life.generation);
  const periods = Math.floor(reached / 4) + 1;
  for (let at = reached; at < 4 * periods; at++) await page.keyboard.press("Space");
  await life.expectPainted(drawn(GLIDER, periods, periods));
});

test("a fast drag draws a whole line, and one that starts on a live cell erases", async ({
  life,
}) => {
  await life.openEmptyPlane();
  await life.drag([await life.spot(-5, 2), await life.spot(5, 2)]);
  await expect(life.population).toHaveText("11");
  await life.drag([await life.spot(3, 2), await life.spot(9, 2)]);
  await expect(life.population).toHaveText("8");
  await life.expectPainted(drawn(["OOOOOOOO"], -5, 2));
});

test("the right and middle buttons, the arrows and the pan tool move the view and draw nothing @site", async ({
  life,
  page,
}) => {
  await life.openEmptyPlane();
  await drawBlock(life);
  const across = [await life.spot(5, 5), await life.spot(8, 3)];
  // On Linux, the middle button would paste the text that was last selected.
  await life.press("Import");
  await life.dialog.getByRole("textbox").fill("o!");
  await page.keyboard.press("Control+a");
  await page.keyboard.press("Escape");

  await life.drag(across, { button: "right" });
  await life.expectPainted(drawn(BLOCK, 3, -2));
  await life.drag(across, { button: "middle" });
  await life.expectPainted(drawn(BLOCK, 6, -4));
  await page.keyboard.press("h");
  await life.drag(across);
  await life.expectPainted(drawn(BLOCK, 9, -6));
  for (let press = 0; press < 4; press++) await page.keyboard.press("ArrowRight");
  await life.expectPainted(drawn(BLOCK, -6, -6));

  await page.keyboard.press("d");
  await life.drag([await life.spot(0, 0)]);
  await expect(life.population).toHaveText("5");
});

test("the wheel and the keys zoom at the pointer, and F fits @site", async ({ life, page }) => {
  await life.openEmptyPlane();
  await drawBlock(life);
  const { x, y } = await life.spot(3.5, 1.5);
  await page.mouse.move(x, y);

  await page.mouse.wheel(0, -240);
  await life.expectPainted(drawn(BLOCK, -2, -1), 2 * CELL_PX);
  await page.keyboard.press("[");
  await page.keyboard.press("[");
  await life.expectPainted(drawn(BLOCK, 4, 2), CELL_PX / 2);
  await page.keyboard.press("f");
  await life.expectPainted(drawn(BLOCK, -1, -1));
});

test("plus and minus change the speed, and backslash takes one jump of it", async ({
  life,
  page,
}) => {
  await life.openEmptyPlane();
  await life.canvas.focus();
  const speed = page.getByRole("slider", { name: "Speed" });
  for (const key of "-----") await page.keyboard.press(key);
  await expect(speed).toHaveAttribute("aria-valuetext", "1 a second");
  for (const key of "+++++=====") await page.keyboard.press(key);
  await expect(speed).toHaveAttribute("aria-valuetext", "16 a jump");
  await page.keyboard.press("\\");
  await expect(life.generation).toHaveText("16");
});

test("keys leave the board alone while a button or a field wants them @site", async ({
  life,
  page,
}) => {
  await life.openEmptyPlane();
  await life.button("Step").press("Space");
  await life.button("Step").press("Enter");
  await page.keyboard.press("g");
  await page.keyboard.type("\\ %");
  await expect(page.getByRole("textbox")).toHaveValue("\\ %");
  await page.keyboard.press("Escape");
  await life.settle();
  await expect(life.generation).toHaveText("2");
  await expect(life.population).toHaveText("0");
});

test("Random fills the window", async ({ life, page }) => {
  await life.openEmptyPlane();
  await page.keyboard.press("Shift+5");
  await expect(life.population).not.toHaveText("0");
  const painted = (await life.paintedCells()).length;
  expect(painted).toBeGreaterThan(700);
  expect(painted / (await life.number(life.population))).toBeGreaterThan(0.85);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("one finger draws on the first screen of the smallest phone", async ({ life, page }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    await page.emulateMedia({ reducedMotion: "reduce" });
    await life.open();
    await life.touch([await life.spot(-5, 15, 8)], [await life.spot(4, 15, 8)]);
    await expect(life.population).toHaveText("46");
    await life.touch([await life.spot(0, 20, 8)]);
    await expect(life.population).toHaveText("47");
  });

  test("two fingers pan and pinch, and leave no stray cell", async ({ life }) => {
    await life.openEmptyPlane();
    await drawBlock(life);
    const at = (...places) => Promise.all(places.map(([x, y]) => life.spot(x - 0.5, y - 0.5)));

    // The first finger has begun to draw when the second lands.
    await life.touch(
      await at([-4, 8]),
      await at([-2, 8]),
      await at([-2, 8], [2, 8]),
      await at([0, 5], [4, 5]),
    );
    await life.expectPainted(drawn(BLOCK, 2, -3));

    await life.touch(
      await at([-2, 0], [2, 0]),
      await at([-3, 0], [3, 0]),
      await at([-4, 0], [4, 0]),
    );
    await life.expectPainted(drawn(BLOCK, 2, -3), 2 * CELL_PX);
    await life.settle();
    await expect(life.population).toHaveText("4");
  });

  test("one finger pans when the cells are too small to hit @site", async ({ life }) => {
    await life.openEmptyPlane();
    await drawBlock(life);
    const at = (...places) => Promise.all(places.map(([x, y]) => life.spot(x - 0.5, y - 0.5)));
    await life.touch(await at([-8, 0], [8, 0]), await at([-2, 0], [2, 0]));
    await life.touch(await at([0, 5]), await at([5, 5]));
    await life.expectPainted(drawn(BLOCK, 20, 0), CELL_PX / 4);
    await life.touch(await at([0, 5]));
    await expect(life.page.getByText("Zoom in to reach single cells")).toBeVisible();
    await expect(life.population).toHaveText("4");
  });
});
