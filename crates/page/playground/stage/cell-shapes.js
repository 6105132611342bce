// Paints stones and hexagons a row at a time, so that a soup costs no more than a glider.
//
// The cells' colours are first laid as plain bricks. Over each row goes a strip of lace: for stones,
// paper with a hole for each cell; and the grid lines. Hexagons reach into the rows beside their
// own, so the even rows are laid at twice their height, and over them the odd rows, cut to shape.
// What is left of an even row's brick is its hexagon.

import { HEXAGON, ROW_PITCH } from "../../shared/geometry.js";
import { STONE_RADIUS, contextOf, lineThickness, resize } from "../../shared/canvas.js";
import { colour } from "../../shared/palette.js";

/** @import { Placement } from "../../shared/canvas.js" */

export class Stencil {
  /** For the even rows, and for the odd. */
  #laces = [transparent(), transparent()];
  #lacesKey = "";
  /** The odd rows of hexagons. Their colours are painted over; their shapes stay. */
  #odd = transparent();
  #oddKey = "";

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {HTMLCanvasElement} image A pixel for each cell.
   * @param {Placement} placement
   * @param {{ stones: boolean, gridLines: boolean }} look
   */
  paint(context, image, placement, look) {
    const rows = rowsOf(placement, image.height);
    if (look.stones) paintBricks(context, image, placement);
    else this.#paintHexagons(context, image, placement);
    if (!look.stones && !look.gridLines) return;

    const { width } = context.canvas;
    const { x, side, hexagonal } = placement;
    const key = [width, x, side, hexagonal, look.stones, look.gridLines, colour("board")].join();
    if (key !== this.#lacesKey) {
      this.#laces.forEach((lace, row) => makeLace(lace, width, placement, row, look));
    }
    this.#lacesKey = key;
    for (const { index, top, height } of rows) {
      context.drawImage(this.#laces[index % 2].canvas, 0, 0, width, height, 0, top, width, height);
    }
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {HTMLCanvasElement} image
   * @param {Placement} placement
   */
  #paintHexagons(context, image, placement) {
    const odd = this.#odd;
    const { width, height } = context.canvas;
    const key = [
      width,
      height,
      image.width,
      image.height,
      ...Object.values(placement),
      colour("board"),
    ].join();
    if (key !== this.#oddKey) this.#cutOddRows(width, height, placement, image.height);
    this.#oddKey = key;

    odd.imageSmoothingEnabled = false;
    odd.globalCompositeOperation = "source-atop";
    const pitch = pitchOf(placement);
    for (const { index, left } of rowsOf(placement, image.height)) {
      const top = Math.round(placement.y + (index - 0.5) * pitch);
      const bottom = Math.round(placement.y + (index + 1.5) * pitch);
      const target = index % 2 === 0 ? context : odd;
      target.drawImage(
        image,
        0,
        index,
        image.width,
        1,
        left,
        top,
        image.width * placement.side,
        bottom - top,
      );
    }
    context.drawImage(odd.canvas, 0, 0);
  }

  /**
   * @param {number} width
   * @param {number} height
   * @param {Placement} placement
   * @param {number} count The number of rows.
   */
  #cutOddRows(width, height, placement, count) {
    const [odd, strip] = [this.#odd, transparent()];
    const { side } = placement;
    const margin = Math.ceil(side / 4);
    resize(strip.canvas, width, Math.ceil(side) + 2 * margin);
    const pitch = pitchOf(placement);
    strip.fillStyle = colour("board");
    // Or the even rows would show through the blurred edge between two hexagons.
    strip.fillRect(0, margin + pitch / 6, width, (2 * pitch) / 3);
    for (const middle of middlesOf(placement, 1, width)) {
      traceHexagon(strip, middle, margin + pitch / 2, side);
      strip.fill();
    }
    resize(odd.canvas, width, height);
    odd.clearRect(0, 0, width, height);
    odd.globalCompositeOperation = "source-over";
    for (const { index, top } of rowsOf(placement, count)) {
      if (index % 2 === 1) odd.drawImage(strip.canvas, 0, top - margin);
    }
  }
}

/**
 * Each row of an image as a row of rectangles. It also serves for hexagons too small for corners.
 * @param {CanvasRenderingContext2D} context
 * @param {HTMLCanvasElement} image
 * @param {Placement} placement
 */
export function paintBricks(context, image, placement) {
  const { width } = image;
  for (const { index, left, top, height } of rowsOf(placement, image.height)) {
    context.drawImage(image, 0, index, width, 1, left, top, width * placement.side, height);
  }
}

/**
 * @param {CanvasRenderingContext2D} lace
 * @param {number} width
 * @param {Placement} placement
 * @param {number} row
 * @param {{ stones: boolean, gridLines: boolean }} look
 */
function makeLace(lace, width, placement, row, { stones, gridLines }) {
  const { side, hexagonal } = placement;
  const pitch = pitchOf(placement);
  const middles = middlesOf(placement, row, width);
  const height = Math.ceil(pitch);
  resize(lace.canvas, width, height);
  lace.clearRect(0, 0, width, height);
  lace.fillStyle = colour("board");
  if (stones) lace.fillRect(0, 0, width, height);

  // Slanting lines are blurred, so they need the stronger colour.
  lace.strokeStyle = colour("table-line");
  lace.fillStyle = colour("grid-line");
  for (const middle of gridLines ? middles : []) {
    if (hexagonal) {
      traceHexagon(lace, middle, pitch / 2, side);
      lace.stroke();
    } else lace.fillRect(Math.round(middle - side / 2), 0, lineThickness(), height);
  }
  if (gridLines && !hexagonal) lace.fillRect(0, 0, width, lineThickness());

  lace.globalCompositeOperation = "destination-out";
  for (const middle of stones ? middles : []) {
    lace.beginPath();
    lace.arc(middle, pitch / 2, STONE_RADIUS * pitch, 0, 2 * Math.PI);
    lace.fill();
  }
  lace.globalCompositeOperation = "source-over";
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {number} x
 * @param {number} y
 * @param {number} side
 */
function traceHexagon(context, x, y, side) {
  context.beginPath();
  for (const corner of HEXAGON) context.lineTo(x + corner.x * side, y + corner.y * side);
  context.closePath();
}

/**
 * Where each row lies, in whole pixels down the canvas.
 * @param {Placement} placement
 * @param {number} count
 */
function rowsOf(placement, count) {
  return Array.from({ length: count }, (_, index) => {
    const top = Math.round(placement.y + index * pitchOf(placement));
    // A row may round to no height, but a lone glider must stay visible.
    const height = Math.round(placement.y + (index + 1) * pitchOf(placement)) - top || 1;
    return { index, left: leftOf(placement, index), top, height };
  });
}

/**
 * The middles of a row's cells, right across the canvas.
 * @param {Placement} placement
 * @param {number} row
 * @param {number} width
 */
function middlesOf(placement, row, width) {
  const { side } = placement;
  const first = (leftOf(placement, row) % side) - side / 2;
  return Array.from({ length: Math.ceil(width / side) + 3 }, (_, column) => first + column * side);
}

/**
 * @param {Placement} placement
 * @param {number} row
 */
function leftOf({ x, side, hexagonal }, row) {
  return hexagonal ? x - ((row + 0.5) * side) / 2 : x;
}

/** @param {Placement} placement */
function pitchOf({ side, hexagonal }) {
  return hexagonal ? side * ROW_PITCH : side;
}

function transparent() {
  return contextOf(document.createElement("canvas"), true);
}
