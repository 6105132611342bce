// Cell coordinates as BigInts, and their conversion to and from the protocol's decimal strings.

/** @import { Area, Boundary, Cell } from "./protocol.js" */

/** @typedef {{ x: bigint, y: bigint }} BigCell A cell's coordinates. */

/**
 * A rectangle of cells. `right` and `bottom` are just outside it.
 * @typedef {{ left: bigint, top: bigint, right: bigint, bottom: bigint }} Box
 */

/** @param {Cell} cell */
export function toBigCell({ x, y }) {
  return { x: BigInt(x), y: BigInt(y) };
}

/** @param {BigCell} cell */
export function toCell({ x, y }) {
  return { x: String(x), y: String(y) };
}

/** @param {Area} area */
export function toBox({ corner, width, height }) {
  const { x, y } = toBigCell(corner);
  return { left: x, top: y, right: x + BigInt(width), bottom: y + BigInt(height) };
}

/**
 * @param {BigCell | undefined} a
 * @param {BigCell | undefined} b
 */
export function sameCell(a, b) {
  return a?.x === b?.x && a?.y === b?.y;
}

/**
 * The box of a bounded grid. A side is undefined where the grid is infinite.
 * @param {Boundary} grid
 * @returns {Partial<Box>}
 */
export function boxOfGrid({ columns, rows }) {
  const [[left, right], [top, bottom]] = [columns, rows].map((span) =>
    span ? [0, span.length].map((offset) => BigInt(span.start) + BigInt(offset)) : [],
  );
  return { left, top, right, bottom };
}
