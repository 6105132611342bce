// Reads colours and outlines from the plane's canvas. Cells are counted from the canvas's centre.

import { themeColour } from "./colours.js";
import { eventually } from "./eventually.js";
import { CELL_PX } from "./playground.js";
import { cellSet } from "./reference-life.js";

/** The canvas's colours at offsets from its centre, which are in CSS pixels. */
export function coloursAt(ui, offsets) {
  return ui.canvas.evaluate((canvas, json) => {
    const { data, width, height } = canvas
      .getContext("2d")
      .getImageData(0, 0, canvas.width, canvas.height);
    return JSON.parse(json).map(([x, y]) => {
      const row = Math.floor(height / 2 + y * devicePixelRatio);
      const at = 4 * (row * width + Math.floor(width / 2 + x * devicePixelRatio));
      return (data[at] << 16) | (data[at + 1] << 8) | data[at + 2];
    });
  }, JSON.stringify(offsets));
}

/** The offset of a square cell's centre from the canvas's. */
export const squareCentre = ([x, y]) => [(x + 0.5) * CELL_PX, (y + 0.5) * CELL_PX];

/** Checks which of the 24×24 cells around the centre have the theme's colour `name`. */
export async function expectColoured(ui, name, expected, centreOf = squareCentre) {
  const near = Array.from({ length: 24 * 24 }, (_, at) => [
    (at % 24) - 12,
    Math.floor(at / 24) - 12,
  ]);
  const wanted = await themeColour(ui.page, name);
  const found = async () => {
    const colours = await coloursAt(ui, near.map(centreOf));
    return cellSet(near.filter((_, at) => colours[at] === wanted));
  };
  await eventually(found).toEqual(expected);
}

/** An outline's left, top, width and height in cells, or undefined if it is not shown. */
export function outline(ui, name, side = CELL_PX) {
  return ui.page.locator(`.outlines .${name}`).evaluate((path, cell) => {
    const { x, y, width, height } = path.getBBox();
    const stage = path.parentElement.getBoundingClientRect();
    const lengths = [x - stage.width / 2, y - stage.height / 2, width, height];
    // Adding 0 turns -0 into 0.
    return width > 0 ? lengths.map((length) => Math.round(length / cell) + 0) : undefined;
  }, side);
}

export function expectOutline(ui, name, expected) {
  return eventually(() => outline(ui, name)).toEqual(expected);
}
