// Where cells lie on the screen, as squares or as hexagons.
//
// A hexagonal rule ignores the north-east and south-west neighbours. Shifting each row half a cell
// to the left of the one above leaves the other six in a ring:
//
//     NW N  ·         NW  N
//     W  c  E   →   W   c   E
//     ·  S  SE        S   SE

/** @import { Box, Spot } from "./raster.js" */

/** @typedef {{ width: number, height: number }} Size */

/** @typedef {{ x: number, y: number }} Place In CSS pixels. */

/**
 * How a view lays its cells on the stage.
 * @typedef {object} Layout
 * @property {Place} origin A point of the stage, from its top left.
 * @property {(cell: Spot) => Place} offset From there to a cell's top left, were cells squares.
 * @property {number} side A cell's width.
 * @property {boolean} hexagonal
 */

/** The distance between rows of hexagons, as a share of their width. */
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

/**
 * Turns a distance along rows and columns into one on the screen.
 * @param {Place} distance
 * @param {boolean} hexagonal
 * @returns {Place}
 */
export function project({ x, y }, hexagonal) {
  return hexagonal ? { x: x - y / 2, y: y * ROW_PITCH } : { x, y };
}

/**
 * @param {Place} distance
 * @param {boolean} hexagonal
 * @returns {Place}
 */
export function unproject({ x, y }, hexagonal) {
  return hexagonal ? { x: x + y / ROW_PITCH / 2, y: y / ROW_PITCH } : { x, y };
}

/**
 * @param {Place} a
 * @param {Place} b
 */
export function distance(a, b) {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/**
 * @template {number | bigint} T
 * @param {T} value
 * @param {T} least
 * @param {T} most
 */
export function clamp(value, least, most) {
  return value < least ? least : value > most ? most : value;
}

/**
 * @param {Layout} layout
 * @param {Spot} cell
 */
export function middleOf(layout, cell) {
  const { x, y } = layout.offset(cell);
  return onStage(layout, { x: x + layout.side / 2, y: y + layout.side / 2 });
}

/**
 * The corners of a box of cells, clockwise from the top left. A side that is missing, or is further
 * from the layout's origin than `reach`, is put there.
 * @param {Layout} layout
 * @param {Partial<Box>} box
 * @param {number} reach
 * @param {number} margin Added on every side.
 */
export function cornersOf(layout, box, reach, margin) {
  // A hexagon's tips stick out of its square by a sixth.
  const outset = margin + (layout.hexagonal ? layout.side / 6 : 0);
  /** @type {(edge: bigint | undefined, axis: "x" | "y", outwards: number) => number} */
  const locate = (edge, axis, outwards) =>
    edge === undefined
      ? outwards * reach
      : clamp(layout.offset({ x: edge, y: edge })[axis] + outwards * outset, -reach, reach);
  const [left, right] = [locate(box.left, "x", -1), locate(box.right, "x", 1)];
  const [top, bottom] = [locate(box.top, "y", -1), locate(box.bottom, "y", 1)];
  return [
    { x: left, y: top },
    { x: right, y: top },
    { x: right, y: bottom },
    { x: left, y: bottom },
  ].map((corner) => onStage(layout, corner));
}

/**
 * The layout of a view that is one element of square cells.
 * @param {HTMLElement} element
 * @param {Spot} corner Its top-left cell.
 * @param {number} columns
 * @param {Place} stage Where the stage is in the window.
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
 * @param {Place} offset
 */
function onStage({ origin, hexagonal }, offset) {
  const { x, y } = project(offset, hexagonal);
  return { x: origin.x + x, y: origin.y + y };
}
