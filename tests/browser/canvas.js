// Reads the board as it is shown, and draws on it. Cells are counted from the middle of the stage.

import { cells, points } from "./reference-life.js";
import { CELL_PX, expect } from "./playground.js";

/** The middles of cells, in the window. */
export function spots(life, ...places) {
  return Promise.all(places.map(([x, y]) => life.spot(x, y)));
}

export async function dragAcross(life, ...places) {
  await life.drag(await spots(life, ...places));
}

export async function hover(life, x, y) {
  const spot = await life.spot(x, y);
  await life.page.mouse.move(spot.x, spot.y);
}

export async function clickEach(life, live) {
  for (const place of points(live)) await dragAcross(life, place);
}

export async function pressKeys(life, ...keys) {
  for (const key of keys) await life.page.keyboard.press(key);
}

/** A colour of the theme, as `r,g,b`. */
export async function token(life, name) {
  const hex = await life.page.evaluate(
    (property) => getComputedStyle(document.body).getPropertyValue(property).trim(),
    `--${name}`,
  );
  return String([1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16)));
}

/** The canvas's colours, as `r,g,b`, at distances in CSS pixels from its middle. */
export function coloursAt(life, places) {
  return life.canvas.evaluate((canvas, list) => {
    const { data, width, height } = canvas
      .getContext("2d")
      .getImageData(0, 0, canvas.width, canvas.height);
    return list.map(([x, y]) => {
      const row = Math.floor(height / 2 + y * devicePixelRatio);
      const at = 4 * (row * width + Math.floor(width / 2 + x * devicePixelRatio));
      return String(data.subarray(at, at + 3));
    });
  }, places);
}

export const squareMiddle = ([x, y]) => [(x + 0.5) * CELL_PX, (y + 0.5) * CELL_PX];

/** Checks which of the cells near the middle have a colour of the theme. */
export async function expectColoured(life, name, expected, middle = squareMiddle) {
  const near = Array.from({ length: 24 * 24 }, (_, at) => [
    (at % 24) - 12,
    Math.floor(at / 24) - 12,
  ]);
  const wanted = await token(life, name);
  const found = async () => {
    const colours = await coloursAt(life, near.map(middle));
    return cells(near.filter((_, at) => colours[at] === wanted));
  };
  await expect.poll(found).toEqual(expected);
}

/** An outline's left, top, width and height in cells, or nothing if it is not shown. */
export function outline(life, name, side = CELL_PX) {
  return life.page.locator(`.marks .${name}`).evaluate((path, cell) => {
    const { x, y, width, height } = path.getBBox();
    const stage = path.parentElement.getBoundingClientRect();
    const lengths = [x - stage.width / 2, y - stage.height / 2, width, height];
    return width > 0 ? lengths.map((length) => Math.round(length / cell) + 0) : undefined;
  }, side);
}

export function expectOutline(life, name, expected) {
  return expect.poll(() => outline(life, name)).toEqual(expected);
}
