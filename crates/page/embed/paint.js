// Paints an embed's board in one ink, the canvas's CSS colour, on a clear ground. So it suits any
// page's colours. The other states of a cell, and sparse pixels, are fainter.

import { STONE_RADIUS, contextOf, gridLineWidth, resizeCanvas } from "../shared/canvas.js";
import { ROW_PITCH, project } from "../shared/geometry.js";

/** @import { Camera } from "../shared/camera.js" */
/** @import { Boundary, Span } from "../shared/protocol.js" */
/** @import { Raster } from "../shared/raster.js" */

/** Below this many CSS pixels a cell has no room for grid lines, or for a shape. */
const SMALLEST_DETAILED_CELL = 5;
const GRID_OPACITY = 0.13;
/** Stones lie on grey lines, which suit a light board and a dark one. */
const STONES_GRID = "#808080";
/** A grid line any nearer to a border, in pixels, would make it look double. */
const CLEARANCE = 5;

/** A pixel for each of a picture's. The embeds paint one at a time, so they share it. */
const mask = contextOf(document.createElement("canvas"), true);

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Raster} raster
 * @param {Camera} camera
 * @param {{ stones: boolean, grid: Boundary | null }} look
 */
export function paint(canvas, raster, camera, { stones, grid }) {
  const context = contextOf(canvas, true);
  const { offset, side: cssSide, hexagonal } = camera.layout({ x: 0, y: 0 });
  const side = cssSide * devicePixelRatio;
  /** @type {(x: bigint, y: bigint) => { x: number, y: number }} */
  const locate = (x, y) => {
    const place = project(offset({ x, y }), hexagonal);
    return {
      x: Math.round(canvas.width / 2 + place.x * devicePixelRatio),
      y: Math.round(canvas.height / 2 + place.y * devicePixelRatio),
    };
  };
  const corner = locate(raster.corner.x, raster.corner.y);
  const detailed = raster.scaleLog2 === 0 && cssSide >= SMALLEST_DETAILED_CELL;
  const pixel = side * 2 ** raster.scaleLog2;

  context.reset();
  context.fillStyle = getComputedStyle(canvas).color;
  if (detailed && (stones || hexagonal)) paintDiscs(context, raster, corner, side, hexagonal);
  else {
    const [skew, pitch] = hexagonal ? [-0.5, ROW_PITCH] : [0, 1];
    context.setTransform(pixel, 0, skew * pixel, pitch * pixel, corner.x, corner.y);
    context.imageSmoothingEnabled = pixel < 2 - 1e-6;
    context.drawImage(maskOf(raster, context.fillStyle), 0, 0);
    context.resetTransform();
  }
  if (hexagonal) return;

  /** @type {(span: Span | null | undefined, axis: "x" | "y", end: number) => number[]} */
  const edges = (span, axis, end) => {
    if (!span) return [-2, end + 2];
    const places = [0, span.length].map((cells) => BigInt(span.start) + BigInt(cells));
    return places.map((at) => Math.min(end + 2, Math.max(-2, locate(at, at)[axis])));
  };
  const [left, right] = edges(grid?.columns, "x", canvas.width);
  const [top, bottom] = edges(grid?.rows, "y", canvas.height);
  const thickness = gridLineWidth();
  if (stones) context.fillStyle = STONES_GRID;
  if (detailed) {
    const lines = new Path2D();
    for (const x of ticks(corner.x, side, left + CLEARANCE, right - CLEARANCE))
      lines.rect(x, top, thickness, bottom - top);
    for (const y of ticks(corner.y, side, top + CLEARANCE, bottom - CLEARANCE))
      lines.rect(left, y, right - left, thickness);
    // The lines part the cells, and only then are drawn.
    context.globalCompositeOperation = "destination-out";
    context.fill(lines);
    context.globalCompositeOperation = "source-over";
    context.globalAlpha = stones ? 2 * GRID_OPACITY : GRID_OPACITY;
    context.fill(lines);
  }
  if (grid) {
    context.globalAlpha = 0.5;
    context.strokeStyle = context.fillStyle;
    context.strokeRect(left + 0.5, top + 0.5, right - left, bottom - top);
  }
}

/**
 * Every `step` from `anchor`, between two ends.
 * @param {number} anchor
 * @param {number} step
 * @param {number} from
 * @param {number} to
 */
function* ticks(anchor, step, from, to) {
  const first = anchor % step;
  for (let index = Math.ceil((from - first) / step); first + index * step <= to; index++) {
    yield Math.round(first + index * step);
  }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Raster} raster
 * @param {{ x: number, y: number }} corner
 * @param {number} side
 * @param {boolean} hexagonal
 */
function paintDiscs(context, raster, corner, side, hexagonal) {
  const { pixels, width } = raster;
  const opacities = opacitiesOf(raster);
  pixels.forEach((state, index) => {
    if (state === 0) return;
    const middle = { x: (index % width) + 0.5, y: Math.floor(index / width) + 0.5 };
    const { x, y } = project(middle, hexagonal);
    context.globalAlpha = opacities[state] / 255;
    context.beginPath();
    context.arc(corner.x + x * side, corner.y + y * side, STONE_RADIUS * side, 0, 2 * Math.PI);
    context.fill();
  });
  context.globalAlpha = 1;
}

/**
 * @param {Raster} raster
 * @param {string} ink
 */
function maskOf(raster, ink) {
  const { pixels, width, height } = raster;
  const opacities = opacitiesOf(raster);
  const image = new ImageData(width, height);
  for (let at = 0; at < pixels.length; at++) image.data[4 * at + 3] = opacities[pixels[at]];
  resizeCanvas(mask.canvas, width, height);
  mask.putImageData(image, 0, 0);
  mask.globalCompositeOperation = "source-in";
  mask.fillStyle = ink;
  mask.fillRect(0, 0, width, height);
  return mask.canvas;
}

/**
 * From 0 to 255, for each byte that a pixel can have.
 * @param {Raster} raster
 */
function opacitiesOf({ scaleLog2, rule }) {
  return Uint8ClampedArray.from({ length: 256 }, (_, byte) => {
    if (byte === 0) return 0;
    // A lone glider must stay visible from afar.
    if (scaleLog2 > 0) return 128 + 2 * byte;
    if (rule.family === "history") return byte % 2 === 1 ? 255 : byte === 6 ? 150 : 50;
    return byte === 1 ? 255 : 30 + (130 * (rule.states - byte)) / rule.states;
  });
}
