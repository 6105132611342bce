import { GLIDER, cells, drawn, evolve, points } from "./reference-life.js";
import { PHONE, expect, test } from "./playground.js";

const cell = (page, x, y) => page.locator(`tr[data-row="${y}"] > td[data-col="${x}"]`);

async function middle(page, x, y) {
  const box = await cell(page, x, y).boundingBox();
  return { x: box.x + 7, y: box.y + 7 };
}

async function live(page) {
  const place = (all) => all.map((td) => [td.dataset.col, td.parentElement.dataset.row]);
  return cells(await page.locator('td[aria-selected="true"]').evaluateAll(place));
}

function size(page) {
  return page.locator("table").evaluate(({ rows }) => ({
    columns: rows[0].cells.length,
    rows: rows.length,
  }));
}

/** Waits for the workbench's answer first, so that it is not the page's own sketch that passes. */
async function expectLive(life, expected) {
  await life.settle();
  expect(await live(life.page)).toEqual(expected);
  await expect(life.population).toHaveText(String(expected.length));
}

test.beforeEach(({ life }) => life.open({ preset: "table" }));

test("opens empty and paused, with as many 15 px cells as fit beside a slim toolbar", async ({
  life,
  page,
}) => {
  await expect(life.button("Start")).toBeVisible();
  await expect(page.getByRole("status", { name: "Generation" })).toHaveText("0");
  await expect(page.getByRole("status", { name: "Population" })).toHaveText("0");
  expect(await size(page)).toEqual({ columns: 85, rows: 42 });
  for (const corner of [cell(page, 0, 0), cell(page, 84, 41)]) {
    expect(await corner.boundingBox()).toMatchObject({ width: 15, height: 15 });
    await expect(corner).toBeInViewport({ ratio: 1 });
  }
});

test("a click flips one cell, even if the pointer trembles over its edge", async ({
  life,
  page,
}) => {
  const { x, y } = await middle(page, 5, 4);
  await life.drag([6, 9, 6, 9].map((dx) => ({ x: x + dx, y: y + (dx % 2) })));
  await expectLive(life, ["5,4"]);
  const background = (td) => getComputedStyle(td).backgroundColor;
  expect(await cell(page, 5, 4).evaluate(background)).not.toBe(
    await cell(page, 6, 4).evaluate(background),
  );

  await cell(page, 5, 4).click();
  await expectLive(life, []);
});

test("a fast drag flips each cell that it crosses once, with no gaps", async ({ life, page }) => {
  await cell(page, 4, 2).click();
  const path = [
    [1, 2],
    [8, 2],
    [3, 2],
    [6, 5],
  ];
  await life.drag(await Promise.all(path.map(([x, y]) => middle(page, x, y))));
  await expectLive(life, drawn(["OOO.OOOO", "...O", "....O", ".....O"], 1, 2));
});

test("releasing the button outside the window ends the drag @site", async ({
  life,
  page,
  browserName,
}) => {
  test.skip(browserName === "firefox", "WebDriver cannot move the pointer out of the window");
  const start = await middle(page, 2, 3);
  await life.drag([start, { x: -40, y: start.y }]);
  await page.mouse.move(300, 300, { steps: 3 });
  await expectLive(life, drawn(["OOO"], 0, 3));
  await life.press("Step");
  await expectLive(life, drawn(["O", "O", "O"], 1, 2));
});

test("Random, Step, Start, Pause and Clear play Life inside walls", async ({ life, page }) => {
  await life.press("Random");
  await expect(life.population).not.toHaveText("0");
  const [soup, grid] = [await live(page), await size(page)];

  await life.press("Step");
  await expect(life.generation).toHaveText("1");
  expect(await live(page)).toEqual(evolve(soup, 1, grid));

  await life.press("Start");
  await expect.poll(() => life.number(life.generation)).toBeGreaterThan(3);
  await life.pause();
  expect(await live(page)).toEqual(evolve(soup, await life.number(life.generation), grid));

  await life.press("Clear");
  await expectLive(life, []);
  await expect(life.generation).toHaveText("0");
});

test("Glider adds a glider that goes down and right, and a step repaints only what changed", async ({
  life,
  page,
}) => {
  await life.press("Glider");
  await expectLive(life, drawn(GLIDER, 1, 5));

  await page.locator("table").evaluate((table) => {
    window.touched = [];
    const note = (records) => window.touched.push(...records.map(({ type }) => type));
    new MutationObserver(note).observe(table, { subtree: true, attributes: true, childList: true });
  });
  await life.press("Step");
  await expect(life.generation).toHaveText("1");
  // A glider loses two cells and gains two in every generation.
  expect(await page.evaluate(() => window.touched)).toEqual(Array(4).fill("attributes"));

  for (let step = 0; step < 3; step++) await life.press("Step");
  await expectLive(life, drawn(GLIDER, 2, 6));
});

test("the keyboard has one tab stop, arrows move and Space flips", async ({ life, page }) => {
  await expect(page.getByRole("grid")).toBeVisible();
  await page.locator("header button:visible").last().focus();
  for (const key of ["Tab", "ArrowUp", "ArrowRight", "ArrowDown", "Space", "ArrowRight", "Space"]) {
    await page.keyboard.press(key);
  }
  await expectLive(life, ["1,1", "2,1"]);
  await expect(life.generation).toHaveText("0");

  await page.keyboard.press("Tab");
  await expect(page.locator("footer :focus")).toHaveCount(1);
  await page.keyboard.press("Shift+Tab");
  await expect(cell(page, 2, 1)).toBeFocused();
  await expect(page.locator('table [tabindex="0"]')).toHaveCount(1);
});

test("the grid grows with the window, never shrinks, and scrolls", async ({ life, page }) => {
  await cell(page, 84, 41).click();
  await page.setViewportSize({ width: 1500, height: 829 });
  await expect.poll(() => size(page)).toEqual({ columns: 100, rows: 50 });

  await page.setViewportSize({ width: 800, height: 500 });
  await expect(cell(page, 99, 49)).not.toBeInViewport();
  await page.mouse.move(300, 300);
  await page.mouse.wheel(2000, 2000);
  await expect(cell(page, 99, 49)).toBeInViewport({ ratio: 1 });
  await cell(page, 99, 49).click();
  await expectLive(life, ["84,41", "99,49"]);
  expect(await size(page)).toEqual({ columns: 100, rows: 50 });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("Glider gun enlarges the grid, and the gun works", async ({ life, page }) => {
    expect((await size(page)).columns).toBe(26);
    await life.button("Glider gun").tap();
    await expect(life.population).toHaveText("36");
    const gun = await live(page);
    const later = evolve(gun, 30, await size(page));
    expect(later).toEqual(expect.arrayContaining(gun));
    expect(later).toHaveLength(36 + 5);
    expect(Math.min(...points(gun).map(([x, y]) => x + y))).toBeLessThan(15);
  });

  test("one finger flips cells, and two scroll without flipping any", async ({ life, page }) => {
    await cell(page, 3, 20).tap();
    await life.touch([await middle(page, 1, 20)], [await middle(page, 5, 20)]);
    await expectLive(life, drawn(["OO.OO"], 1, 20));

    await life.button("Glider gun").tap();
    await expect(cell(page, 40, 0)).toBeAttached();
    await expect(cell(page, 40, 0)).not.toBeInViewport();
    const fingers = (x) => [
      { x, y: 500 },
      { x, y: 600 },
    ];
    await life.touch(fingers(350), fingers(200), fingers(50));
    await expect(cell(page, 40, 0)).toBeInViewport();
    await life.settle();
    await expect(life.population).toHaveText("40");
  });
});
