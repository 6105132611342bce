// The marks that the canvas views share. Every length here is in the canvas's own pixels.

/** @import { Picture } from "./raster.js" */

/** A stone's radius, as a share of its cell: 9 in 20. */
export const STONE_RADIUS = 0.45;

/**
 * Where a picture lies on a canvas: its top left, and the side of one of its pixels.
 * @typedef {{ x: number, y: number, side: number, hexagonal: boolean }} Placement
 */

/**
 * @param {HTMLCanvasElement} canvas
 * @param {boolean} [alpha] An opaque context is cheaper to copy to the screen.
 */
export function contextOf(canvas, alpha = false) {
  const context = canvas.getContext("2d", { alpha });
  if (!context) throw new Error("this browser gives no 2D canvas");
  return context;
}

/**
 * Setting a canvas's size throws its memory away even if the size is the same, so this checks.
 * @param {HTMLCanvasElement} canvas
 * @param {number} width
 * @param {number} height
 */
export function resize(canvas, width, height) {
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
}

/**
 * Paints the lines between columns, or between rows, right across a canvas.
 * @param {CanvasRenderingContext2D} context
 * @param {"x" | "y"} axis
 * @param {Picture} picture
 * @param {Placement} placement
 * @param {number} thickness
 */
export function paintLines(context, axis, picture, placement, thickness) {
  const { width, height } = context.canvas;
  const [count, end] = axis === "x" ? [picture.width, width] : [picture.height, height];
  for (let index = 0; index <= count; index++) {
    const edge = Math.round(placement[axis] + index * placement.side);
    // A line on the far edge is kept inside.
    const at = edge === end ? end - thickness : edge;
    if (axis === "x") context.fillRect(at, 0, thickness, height);
    else context.fillRect(0, at, width, thickness);
  }
}

/** The thickness of a grid line: a hairline, on all but the densest screens. */
export function lineThickness() {
  return Math.max(1, Math.floor(devicePixelRatio / 1.5));
}
