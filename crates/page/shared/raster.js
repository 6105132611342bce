// What the views paint: a frame, with its place on the board as numbers.

import { clamp } from "./geometry.js";
import { CANCELLED, PASTE, TRAIL } from "./palette.js";

/** @import { Frame } from "./workbench.js" */
/** @import { Area, Cell, PasteMode, RuleInfo } from "./protocol.js" */

/** @typedef {{ x: bigint, y: bigint }} Spot A cell's address. */

/**
 * A rectangle of cells. `right` and `bottom` are just outside it.
 * @typedef {{ left: bigint, top: bigint, right: bigint, bottom: bigint }} Box
 */

/**
 * @typedef {object} Picture
 * @property {Spot} corner
 * @property {number} width
 * @property {number} height
 * @property {number} scaleLog2
 * @property {RuleInfo} rule
 * @property {Uint8Array} pixels States at scale 0, and densities beyond it.
 * @property {Uint8Array | Uint16Array} inks The pixels, with the paste over them.
 * @property {Uint8Array} trails Empty if they are off.
 */

/**
 * @param {Frame} frame
 * @param {PasteMode} mode How the paste would meet the board, which its preview shows.
 * @returns {Picture}
 */
export function toPicture({ status, pixels, paste, trails }, mode) {
  const { view, rule } = status;
  const picture = { ...view, corner: toSpot(view.corner), rule, pixels, inks: pixels, trails };
  if (!status.paste) return picture;

  const inks = new Uint16Array(pixels);
  const { left, top, right, bottom } = pixelsUnder(picture, toBox(status.paste));
  const cancels = mode === "xor" && view.scaleLog2 === 0;
  for (let row = top; row < bottom; row++) {
    for (let index = row * view.width + left; index < row * view.width + right; index++) {
      if (paste[index] === 0) inks[index] = mode === "copy" ? 0 : inks[index];
      else inks[index] = cancels && pixels[index] !== 0 ? CANCELLED : PASTE + paste[index];
    }
  }
  return { ...picture, inks };
}

/**
 * @param {Picture} picture
 * @param {number} index
 */
export function inkAt({ inks, trails }, index) {
  return inks[index] || (trails.length > 0 && trails[index] !== 0 ? TRAIL : 0);
}

/**
 * @param {Cell} cell
 * @returns {Spot}
 */
export function toSpot({ x, y }) {
  return { x: BigInt(x), y: BigInt(y) };
}

/**
 * @param {Spot} spot
 * @returns {Cell}
 */
export function toCell({ x, y }) {
  return { x: String(x), y: String(y) };
}

/**
 * @param {Area} area
 * @returns {Box}
 */
export function toBox({ corner, width, height }) {
  const { x, y } = toSpot(corner);
  return { left: x, top: y, right: x + BigInt(width), bottom: y + BigInt(height) };
}

/**
 * @param {Spot | undefined} a
 * @param {Spot | undefined} b
 */
export function sameSpot(a, b) {
  return a?.x === b?.x && a?.y === b?.y;
}

/**
 * The index of a cell's own pixel, if the picture has one for it.
 * @param {Picture} picture
 * @param {Spot} cell
 */
export function pixelOf({ corner, width, height, scaleLog2 }, cell) {
  const x = Number(cell.x - corner.x);
  const y = Number(cell.y - corner.y);
  const inside = scaleLog2 === 0 && x >= 0 && x < width && y >= 0 && y < height;
  return inside ? y * width + x : undefined;
}

/**
 * The columns and rows of a picture that hold any of a box.
 * @param {Picture} picture
 * @param {Box} box
 */
function pixelsUnder({ corner, width, height, scaleLog2 }, box) {
  /** @param {bigint} cells */
  const pixel = (cells) => Number(cells >> BigInt(scaleLog2));
  return {
    left: clamp(pixel(box.left - corner.x), 0, width),
    top: clamp(pixel(box.top - corner.y), 0, height),
    right: clamp(pixel(box.right - 1n - corner.x) + 1, 0, width),
    bottom: clamp(pixel(box.bottom - 1n - corner.y) + 1, 0, height),
  };
}
