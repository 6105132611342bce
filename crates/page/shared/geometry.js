// Where cells lie on the screen, as squares or as hexagons.
//
// A hexagonal rule ignores the north-east and south-west neighbours. Shifting each row half a cell
// to the left of the one above leaves the other six in a ring:
//
//     NW N  ·         NW  N
//     W  c  E   →   W   c   E
//     ·  S  SE        S   SE

/** @import { BigCell, Box } from "./cells.js" */

/** @typedef {{ width: number, height: number }} Size */

/** @typedef {{ x: number, y: number }} Point A position or offset in CSS pixels. */

/**
 * Where a view's cells are on the stage, which is the area of the page that shows the board.
 * @typedef {object} Layout
 * @property {Point} origin A reference point, relative to the stage's top left.
 * @property {(cell: BigCell) => Point} offset From `origin` to a cell's top left, before the
 *   hexagonal shift.
 * @property {number} side A cell's width.
 * @property {boolean} hexagonal
 */

/** The distance between rows of hexagons, as a fraction of a hexagon's width. */
export const ROW_PITCH = Math.sqrt(3) / 2;

/** The corners of a hexagon one unit wide, clockwise from the bottom of its left edge. */
export const HEXAGON = [
  [-1, 1],
  [-1, -1],
  [0, -2],
  [1, -1],
  [1, 1],
  [0, 2],
].map(([x, y]) => ({ x: x / 2, y: (y * ROW_PITCH) / 3 }));

/** @type {Record<string, [x: number, y: number]>} The direction of each arrow key. */
export const ARROWS = {
  ArrowLeft: [-1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowRight: [1, 0],
};

/**
 * Converts an offset along the rows and columns into an offset on the screen.
 * @param {Point} distance
 * @param {boolean} hexagonal
 */
export function project({ x, y }, hexagonal) {
  return hexagonal ? { x: x - y / 2, y: y * ROW_PITCH } : { x, y };
}

/**
 * The inverse of `project`.
 * @param {Point} distance
 * @param {boolean} hexagonal
 */
export function unproject({ x, y }, hexagonal) {
  return hexagonal ? { x: x + y / ROW_PITCH / 2, y: y / ROW_PITCH } : { x, y };
}

/**
 * @param {Point} a
 * @param {Point} b
 */
export function distance(a, b) {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/**
 * @template {number | bigint} T
 * @param {T} value
 * @param {T} min
 * @param {T} max
 */
export function clamp(value, min, max) {
  return value < min ? min : value > max ? max : value;
}

/**
 * The centre of a cell, relative to the stage's top left.
 * @param {Layout} layout
 * @param {BigCell} cell
 */
export function centreOf(layout, cell) {
  const { x, y } = layout.offset(cell);
  return toStagePoint(layout, { x: x + layout.side / 2, y: y + layout.side / 2 });
}

/**
 * The corners of a box of cells on the stage, clockwise from the top left. Each side is clamped to
 * `limit` pixels from the layout's origin, and a missing side is put at that limit.
 * @param {Layout} layout
 * @param {Partial<Box>} box
 * @param {number} limit
 * @param {number} margin Added on every side.
 */
export function cornersOf(layout, box, limit, margin) {
  // A hexagon's tips stick out of its square by a sixth.
  const padding = margin + (layout.hexagonal ? layout.side / 6 : 0);
  /** @type {(edge: bigint | undefined, axis: "x" | "y", outwards: number) => number} */
  const locate = (edge, axis, outwards) =>
    edge === undefined
      ? outwards * limit
      : clamp(layout.offset({ x: edge, y: edge })[axis] + outwards * padding, -limit, limit);
  const [left, right] = [locate(box.left, "x", -1), locate(box.right, "x", 1)];
  const [top, bottom] = [locate(box.top, "y", -1), locate(box.bottom, "y", 1)];
  return [
    { x: left, y: top },
    { x: right, y: top },
    { x: right, y: bottom },
    { x: left, y: bottom },
  ].map((corner) => toStagePoint(layout, corner));
}

/**
 * The layout of a view whose square cells exactly fill one element.
 * @param {HTMLElement} element
 * @param {BigCell} corner Its top-left cell.
 * @param {number} columns
 * @param {Point} stage Where the stage is in the window.
 * @returns {Layout}
 */
export function layoutOfGrid(element, corner, columns, stage) {
  const { x, y, width } = element.getBoundingClientRect();
  const side = width / Math.max(1, columns);
  return {
    origin: { x: x - stage.x, y: y - stage.y },
    offset: (cell) => ({
      x: Number(cell.x - corner.x) * side,
      y: Number(cell.y - corner.y) * side,
    }),
    side,
    hexagonal: false,
  };
}

/**
 * @param {Layout} layout
 * @param {Point} offset
 */
function toStagePoint({ origin, hexagonal }, offset) {
  const { x, y } = project(offset, hexagonal);
  return { x: origin.x + x, y: origin.y + y };
}
