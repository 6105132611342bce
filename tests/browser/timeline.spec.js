// Back, Reset, the timeline, and Undo.

import { PHONE, eventually, expect, test } from "./fixtures.js";
import { GLIDER, evolve, fromRows } from "./reference-life.js";

const GLIDER_RLE = "x = 3, y = 3\nbo$2bo$3o!";

/** The window coordinates of the point at a fraction of the timeline's length. */
async function along(ui, fraction) {
  const { x, y, width, height } = await ui.timeline.locator(".graph").boundingBox();
  return { x: x + fraction * width, y: y + height / 2 };
}

test("Back, Reset and the timeline show the very cells of each generation", async ({
  ui,
  page,
}) => {
  const glider = fromRows(GLIDER, 1, 1);
  const after = (generations) => evolve(glider, generations, { columns: 20, rows: 20 });
  await ui.openCells(glider);
  await ui.goTo("40");
  await expect(ui.generation).toHaveText("40");

  await ui.press("Back");
  await ui.expectPainted(after(39));
  await ui.drag([await along(ui, 0.9), await along(ui, 0.6), await along(ui, 0.25)]);
  await ui.expectPainted(after(10));
  await expect(ui.timeline).toHaveAttribute("aria-valuetext", "Generation 10 of 40");

  for (const [key, generation] of [
    ["ArrowRight", 11],
    ["PageUp", 15],
    ["End", 40],
    ["ArrowLeft", 39],
    ["Home", 0],
    ["PageUp", 4],
  ]) {
    await page.keyboard.press(key);
    await expect(ui.generation).toHaveText(String(generation));
  }
  await ui.expectPainted(after(4));

  // An edit in the past branches from there, and is marked.
  await ui.clickCell(-8, -8);
  await ui.goTo("8");
  await expect(ui.timeline).toHaveAttribute("aria-valuetext", "Generation 8 of 8");
  await expect(ui.timeline.locator(".edits path")).toHaveAttribute("d", /^M500 /);
  await ui.press("Reset");
  await ui.expectPainted(glider);
  await expect(ui.timeline).toHaveAttribute("aria-valuetext", "Generation 0 of 8");
});

test("the timeline is exact beyond the range of a float", async ({ ui, page }) => {
  await ui.open({ pattern: "glider" });
  const end = 10n ** 30n + 100n;
  const expectAt = (generation) =>
    expect(ui.generation).toHaveAttribute("title", generation.toLocaleString("en"));
  await ui.goTo(String(end));
  await expectAt(end);
  await ui.timeline.press("ArrowLeft");
  await expectAt(end - end / 100n);
  await ui.drag([await along(ui, 0.2), await along(ui, 0.5)]);
  await expectAt(end / 2n);
  await page.keyboard.press("End");
  await expectAt(end);
  await expect(ui.population).toHaveText("5");
});

test("Undo takes back a run, Clear and a load, and Redo does them again", async ({ ui }) => {
  await ui.drawBlinker();
  await expect(ui.button("Redo")).toBeDisabled();
  await ui.press("Start");
  await eventually(() => ui.readNumber(ui.generation)).toBeGreaterThan(2);
  await ui.press("Undo");
  await expect(ui.generation).toHaveText("0");
  await expect(ui.button("Start")).toBeVisible();

  await ui.press("Clear");
  await expect(ui.population).toHaveText("0");
  await ui.press("Undo");
  await ui.expectPainted(fromRows(["OOO"], 3, 3));

  await ui.import(GLIDER_RLE);
  await expect(ui.population).toHaveText("5");
  await ui.press("Undo");
  await ui.expectPainted(fromRows(["OOO"], 3, 3));
  await ui.press("Redo");
  await expect(ui.population).toHaveText("5");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger scrubs, More has the rest, and the tap that closes it draws nothing", async ({
    ui,
    page,
  }) => {
    await ui.open({ pattern: "glider" });
    await ui.goTo("100");
    await expect(ui.generation).toHaveText("100");
    await ui.touch([await along(ui, 0.9)], [await along(ui, 0.6)], [await along(ui, 0.3)]);
    await expect(ui.generation).toHaveText("30");

    const speed = ui.speed;
    await expect(speed).toBeHidden();
    await ui.button("More").tap();
    await speed.tap({ position: { x: 2, y: 20 } });
    await expect(speed).toHaveAttribute("aria-valuetext", "1 a second");
    await ui.button("Back").tap();
    await ui.button("Back").tap();
    await expect(ui.generation).toHaveText("28");

    await page.touchscreen.tap(200, 200);
    await expect(speed).toBeHidden();
    await ui.waitForEngine();
    await expect(ui.population).toHaveText("5");
  });
});
