// Back, Reset, the timeline, and Undo.

import { GLIDER, drawn, evolve } from "./reference-life.js";
import { PHONE, expect, test } from "./playground.js";

const GLIDER_RLE = "x = 3, y = 3\nbo$2bo$3o!";

/** The place so far along the timeline's track, from 0 to 1. */
async function along(life, share) {
  const { x, y, width, height } = await life.timeline.locator(".graph").boundingBox();
  return { x: x + share * width, y: y + height / 2 };
}

test("Back, Reset and the timeline show the very cells of each generation", async ({
  life,
  page,
}) => {
  await life.openEmptyPlane();
  const glider = drawn(GLIDER, 1, 1);
  const after = (generations) => evolve(glider, generations, { columns: 20, rows: 20 });
  for (const cell of glider) await life.drag([await life.spot(...cell.split(",").map(Number))]);
  await life.goTo("40");
  await expect(life.generation).toHaveText("40");

  await life.press("Back");
  await life.expectPainted(after(39));
  await life.drag([await along(life, 0.9), await along(life, 0.6), await along(life, 0.25)]);
  await life.expectPainted(after(10));
  await expect(life.timeline).toHaveAttribute("aria-valuetext", "Generation 10 of 40");

  for (const [key, generation] of [
    ["ArrowRight", 11],
    ["PageUp", 15],
    ["End", 40],
    ["ArrowLeft", 39],
    ["Home", 0],
    ["PageUp", 4],
  ]) {
    await page.keyboard.press(key);
    await expect(life.generation).toHaveText(String(generation));
  }
  await life.expectPainted(after(4));

  // An edit in the past branches from there, and is marked.
  await life.drag([await life.spot(-8, -8)]);
  await life.goTo("8");
  await expect(life.timeline).toHaveAttribute("aria-valuetext", "Generation 8 of 8");
  await expect(life.timeline.locator(".edits path")).toHaveAttribute("d", /^M500 /);
  await life.press("Reset");
  await life.expectPainted(glider);
  await expect(life.notice).toContainText("Reset dropped the edits");
});

test("the timeline is exact beyond the range of a float", async ({ life, page }) => {
  await life.open({ pattern: "glider" });
  const end = 10n ** 30n + 100n;
  const expectAt = (generation) =>
    expect(life.generation).toHaveAttribute("title", generation.toLocaleString("en"));
  await life.goTo(String(end));
  await expectAt(end);
  await life.timeline.press("ArrowLeft");
  await expectAt(end - end / 100n);
  await life.drag([await along(life, 0.2), await along(life, 0.5)]);
  await expectAt(end / 2n);
  await page.keyboard.press("End");
  await expectAt(end);
  await expect(life.population).toHaveText("5");
});

test("Undo takes back a run, Clear and a load, and Redo does them again", async ({ life }) => {
  await life.drawBlinker();
  await expect(life.button("Redo")).toBeDisabled();
  await life.press("Start");
  await expect.poll(() => life.number(life.generation)).toBeGreaterThan(2);
  await life.press("Undo");
  await expect(life.generation).toHaveText("0");
  await expect(life.button("Start")).toBeVisible();

  await life.press("Clear");
  await expect(life.population).toHaveText("0");
  await life.press("Undo");
  await life.expectPainted(drawn(["OOO"], 3, 3));

  await life.import(GLIDER_RLE);
  await expect(life.population).toHaveText("5");
  await life.press("Undo");
  await life.expectPainted(drawn(["OOO"], 3, 3));
  await life.press("Redo");
  await expect(life.population).toHaveText("5");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger scrubs, More has the rest, and the tap that closes it draws nothing", async ({
    life,
    page,
  }) => {
    await life.open({ pattern: "glider" });
    await life.goTo("100");
    await expect(life.generation).toHaveText("100");
    await life.touch([await along(life, 0.9)], [await along(life, 0.6)], [await along(life, 0.3)]);
    await expect(life.generation).toHaveText("30");

    const speed = page.getByRole("slider", { name: "Speed" });
    await expect(speed).toBeHidden();
    await life.button("More").tap();
    await speed.tap({ position: { x: 2, y: 20 } });
    await expect(speed).toHaveAttribute("aria-valuetext", "1 a second");
    await life.button("Back").tap();
    await life.button("Back").tap();
    await expect(life.generation).toHaveText("28");

    await page.touchscreen.tap(200, 200);
    await expect(speed).toBeHidden();
    await life.settle();
    await expect(life.population).toHaveText("5");
  });
});
