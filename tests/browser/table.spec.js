// The table board: an HTML table with a cell for each cell, which grows with the window.

import { PHONE, eventually, expect, test } from "./fixtures.js";
import { GLIDER, cellSet, evolve, fromRows, points } from "./reference-life.js";

const cell = (page, x, y) => page.locator(`tr[data-row="${y}"] > td[data-col="${x}"]`);

async function cellCentre(page, x, y) {
  const box = await cell(page, x, y).boundingBox();
  return { x: box.x + 7, y: box.y + 7 };
}

async function live(page) {
  const place = (all) => all.map((td) => [td.dataset.col, td.parentElement.dataset.row]);
  return cellSet(await page.locator('td[aria-selected="true"]').evaluateAll(place));
}

/** A new board's table has no rows until its first frame. */
function size(page) {
  return page.locator("table").evaluate(({ rows }) => ({
    columns: rows[0]?.cells.length,
    rows: rows.length,
  }));
}

/** Checks the live cells once the engine has answered, since the page previews a stroke by itself. */
async function expectLive(ui, expected) {
  await ui.waitForEngine();
  expect(await live(ui.page)).toEqual(expected);
  await expect(ui.population).toHaveText(String(expected.length));
}

// A table takes time in proportion to its cells, so most of these tests use a small window.
test.use({ viewport: { width: 900, height: 480 } });
test.beforeEach(({ ui }) => ui.open({ preset: "table" }));

test.describe("in a window of 1280×720", () => {
  test.use({ viewport: { width: 1280, height: 720 } });

  test("opens empty and paused, with as many 15 px cells as fit beside a slim toolbar", async ({
    ui,
    page,
  }) => {
    await expect(ui.button("Start")).toBeVisible();
    await expect(page.getByRole("status", { name: "Generation" })).toHaveText("0");
    await expect(page.getByRole("status", { name: "Population" })).toHaveText("0");
    expect(await size(page)).toEqual({ columns: 85, rows: 42 });
    for (const corner of [cell(page, 0, 0), cell(page, 84, 41)]) {
      expect(await corner.boundingBox()).toMatchObject({ width: 15, height: 15 });
      await expect(corner).toBeInViewport({ ratio: 1 });
    }
  });

  test("the grid grows with the window, never shrinks, and scrolls", async ({ ui, page }) => {
    await cell(page, 84, 41).click();
    await page.setViewportSize({ width: 1500, height: 829 });
    await eventually(() => size(page)).toEqual({ columns: 100, rows: 50 });

    await page.setViewportSize({ width: 800, height: 500 });
    await expect(cell(page, 99, 49)).not.toBeInViewport();
    await page.mouse.move(300, 300);
    await page.mouse.wheel(2000, 2000);
    await expect(cell(page, 99, 49)).toBeInViewport({ ratio: 1 });
    await cell(page, 99, 49).click();
    await expectLive(ui, ["84,41", "99,49"]);
    expect(await size(page)).toEqual({ columns: 100, rows: 50 });
  });
});

test("a click flips one cell, even if the pointer trembles over its edge", async ({ ui, page }) => {
  const { x, y } = await cellCentre(page, 5, 4);
  await ui.drag([6, 9, 6, 9].map((dx) => ({ x: x + dx, y: y + (dx % 2) })));
  await expectLive(ui, ["5,4"]);
  const background = (td) => getComputedStyle(td).backgroundColor;
  expect(await cell(page, 5, 4).evaluate(background)).not.toBe(
    await cell(page, 6, 4).evaluate(background),
  );

  await cell(page, 5, 4).click();
  await expectLive(ui, []);
});

test("a fast drag flips each cell that it crosses once, with no gaps", async ({ ui, page }) => {
  await cell(page, 4, 2).click();
  const path = [
    [1, 2],
    [8, 2],
    [3, 2],
    [6, 5],
  ];
  await ui.drag(await Promise.all(path.map(([x, y]) => cellCentre(page, x, y))));
  await expectLive(ui, fromRows(["OOO.OOOO", "...O", "....O", ".....O"], 1, 2));
});

test("releasing the button outside the window ends the drag", async ({ ui, page, browserName }) => {
  test.skip(browserName === "firefox", "WebDriver cannot move the pointer out of the window");
  const start = await cellCentre(page, 2, 3);
  await ui.drag([start, { x: -40, y: start.y }]);
  await page.mouse.move(300, 300, { steps: 3 });
  await expectLive(ui, fromRows(["OOO"], 0, 3));
  await ui.press("Step");
  await expectLive(ui, fromRows(["O", "O", "O"], 1, 2));
});

test("Random, Step, Start, Pause and Clear play Life inside walls", async ({ ui, page }) => {
  await ui.press("Random");
  await expect(ui.population).not.toHaveText("0");
  const [soup, grid] = [await live(page), await size(page)];

  await ui.press("Step");
  await expect(ui.generation).toHaveText("1");
  expect(await live(page)).toEqual(evolve(soup, 1, grid));

  await ui.press("Start");
  await eventually(() => ui.readNumber(ui.generation)).toBeGreaterThan(3);
  await ui.pause();
  expect(await live(page)).toEqual(evolve(soup, await ui.readNumber(ui.generation), grid));

  await ui.press("Clear");
  await expectLive(ui, []);
  await expect(ui.generation).toHaveText("0");
});

test("Glider adds a glider that goes down and right, and a step repaints only what changed", async ({
  ui,
  page,
}) => {
  await ui.press("Glider");
  await expectLive(ui, fromRows(GLIDER, 1, 5));

  await page.locator("table").evaluate((table) => {
    window.touched = [];
    const record = (records) => window.touched.push(...records.map(({ type }) => type));
    new MutationObserver(record).observe(table, {
      subtree: true,
      attributes: true,
      childList: true,
    });
  });
  await ui.press("Step");
  await expect(ui.generation).toHaveText("1");
  // A glider loses two cells and gains two in every generation.
  expect(await page.evaluate(() => window.touched)).toEqual(Array(4).fill("attributes"));

  for (let step = 0; step < 3; step++) await ui.press("Step");
  await expectLive(ui, fromRows(GLIDER, 2, 6));
});

test("the keyboard has one tab stop, arrows move and Space flips", async ({ ui, page }) => {
  await expect(page.getByRole("grid")).toBeVisible();
  await page.locator("header button:visible").last().focus();
  for (const key of ["Tab", "ArrowUp", "ArrowRight", "ArrowDown", "Space", "ArrowRight", "Space"]) {
    await page.keyboard.press(key);
  }
  await expectLive(ui, ["1,1", "2,1"]);
  await expect(ui.generation).toHaveText("0");

  await page.keyboard.press("Tab");
  await expect(page.locator("footer :focus")).toHaveCount(1);
  await page.keyboard.press("Shift+Tab");
  await expect(cell(page, 2, 1)).toBeFocused();
  await expect(page.locator('table [tabindex="0"]')).toHaveCount(1);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("Glider gun enlarges the grid, scaled to fit, and the gun works", async ({ ui, page }) => {
    expect((await size(page)).columns).toBe(26);
    await ui.button("Glider gun").tap();
    await expect(ui.population).toHaveText("36");
    const gun = await live(page);
    const later = evolve(gun, 30, await size(page));
    expect(later).toEqual(expect.arrayContaining(gun));
    expect(later).toHaveLength(36 + 5);
    expect(Math.min(...points(gun).map(([x, y]) => x + y))).toBeLessThan(15);
    await expect(page.locator("table")).toBeInViewport({ ratio: 1 });
    await cell(page, 45, 40).tap();
    await expect(cell(page, 45, 40)).toHaveAttribute("aria-selected", "true");

    await ui.button("Clear").tap();
    await eventually(async () => (await size(page)).columns).toBe(26);
    expect((await cell(page, 0, 0).boundingBox()).width).toBe(15);
  });

  test("one finger flips cells, and two scroll without flipping any", async ({ ui, page }) => {
    await cell(page, 3, 20).tap();
    await ui.touch([await cellCentre(page, 1, 20)], [await cellCentre(page, 5, 20)]);
    await expectLive(ui, fromRows(["OO.OO"], 1, 20));

    await page.setViewportSize({ width: 844, height: 390 });
    await expect(cell(page, 55, 0)).toBeAttached();
    await page.setViewportSize(PHONE.viewport);
    await expect(cell(page, 40, 0)).not.toBeInViewport();
    const fingers = (x) => [
      { x, y: 500 },
      { x, y: 600 },
    ];
    await ui.touch(fingers(350), fingers(200), fingers(50));
    await expect(cell(page, 40, 0)).toBeInViewport();
    await ui.waitForEngine();
    await expect(ui.population).toHaveText("4");
  });
});
