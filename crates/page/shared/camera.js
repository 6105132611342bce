// The camera: the position and zoom that decide which part of the board is on screen.
//
// The centre is kept in big fixed-point numbers and the zoom as a logarithm, so one cell can be
// told from the next at any distance from the origin. Only distances on the screen are floats.

import { ROW_PITCH, centreOf, clamp, distance, unproject } from "./geometry.js";

/** @import { BigCell } from "./cells.js" */
/** @import { Layout, Point } from "./geometry.js" */
/** @import { Area, View } from "./protocol.js" */

/** Board positions are fixed-point numbers with this many fractional bits. */
const FRACTION_BITS = 16n;
/** The fractional bits of a pixel length that are kept when it is converted to or from a BigInt. */
const PIXEL_BITS = 24;
const MAX_ZOOM = 6;
/** At this zoom, the largest possible pattern fits in one pixel. */
const MIN_ZOOM = -2048;
/** Fit does not make cells larger than 16 px, so that a small pattern has room to move. */
const MAX_FIT_ZOOM = 4;

export class Camera {
  #x = 0n;
  #y = 0n;
  /** The base-2 logarithm of a cell's width in CSS pixels. */
  zoom = MAX_FIT_ZOOM;
  hexagonal = false;

  /** @param {string | null} saved A camera as serialised by `toString`. */
  static restore(saved) {
    const parts = saved?.match(/^(-?\d+) (-?\d+) (-?\d+(?:\.\d+)?)$/);
    if (!parts) return undefined;
    const camera = new Camera();
    camera.#x = BigInt(parts[1]);
    camera.#y = BigInt(parts[2]);
    camera.zoomBy(Number(parts[3]) - camera.zoom);
    return camera;
  }

  toString() {
    return `${this.#x} ${this.#y} ${this.zoom.toFixed(12)}`;
  }

  /** The base-2 logarithm of the cells per frame pixel. A frame pixel is at least one CSS pixel. */
  get scaleLog2() {
    return Math.max(0, Math.ceil(-this.zoom));
  }

  /** The cell in the middle of the window. */
  get centre() {
    return this.#cellAtOffset({ x: 0, y: 0 });
  }

  /** @param {bigint} bits The number of fractional bits in the result. */
  exactCentre(bits) {
    return { x: this.#x >> (FRACTION_BITS - bits), y: this.#y >> (FRACTION_BITS - bits) };
  }

  /**
   * @param {BigCell} centre
   * @param {bigint} bits The number of fractional bits in `centre`.
   */
  centreOn({ x, y }, bits) {
    this.#x = x << (FRACTION_BITS - bits);
    this.#y = y << (FRACTION_BITS - bits);
  }

  /**
   * The cell at an offset from the centre of the window. Zoomed out, this is the top-left cell of
   * its pixel, so that a dragged selection moves by whole pixels and whole quadtree nodes.
   * @param {Point} point
   */
  cellAt(point) {
    const { x, y } = this.#cellAtOffset(unproject(point, this.hexagonal));
    const scale = BigInt(this.scaleLog2);
    if (!this.hexagonal || scale > 0n)
      return { x: (x >> scale) << scale, y: (y >> scale) << scale };
    const layout = this.layout();
    /** @param {BigCell} cell */
    const distanceTo = (cell) => distance(centreOf(layout, cell), point);
    return [-1n, 0n, 1n]
      .flatMap((down) => [-1n, 0n, 1n].map((across) => ({ x: x + across, y: y + down })))
      .reduce((nearest, cell) => (distanceTo(cell) < distanceTo(nearest) ? cell : nearest));
  }

  /**
   * @param {Point} [origin] Where the centre of the window is.
   * @returns {Layout}
   */
  layout(origin = { x: 0, y: 0 }) {
    /** @param {BigCell} cell */
    const offset = (cell) => ({
      x: this.#toScreenLength((cell.x << FRACTION_BITS) - this.#x),
      y: this.#toScreenLength((cell.y << FRACTION_BITS) - this.#y),
    });
    return { origin, offset, side: 2 ** this.zoom, hexagonal: this.hexagonal };
  }

  /**
   * Moves the board by a distance in CSS pixels.
   * @param {number} x
   * @param {number} y
   */
  pan(x, y) {
    const offset = unproject({ x, y }, this.hexagonal);
    this.#x -= this.#toBoardLength(offset.x);
    this.#y -= this.#toBoardLength(offset.y);
  }

  /**
   * In Follow mode the workbench shifts the requested view to track the pattern. This moves the
   * camera by the same shift, ignoring the rounding of a frame's corner to a whole pixel.
   * @param {View} requested
   * @param {View} received
   */
  follow(requested, received) {
    if (received.scaleLog2 !== requested.scaleLog2) return;
    const scale = BigInt(received.scaleLog2);
    /** @param {"x" | "y"} axis */
    const lag = (axis) => (BigInt(requested.corner[axis]) - BigInt(received.corner[axis])) >> scale;
    this.#x -= lag("x") << (scale + FRACTION_BITS);
    this.#y -= lag("y") << (scale + FRACTION_BITS);
  }

  /**
   * Adds to the zoom, keeping fixed the point at offset (x, y) from the centre of the window.
   * @param {number} zoomDelta
   */
  zoomBy(zoomDelta, x = 0, y = 0) {
    this.pan(-x, -y);
    this.zoom = clamp(this.zoom + zoomDelta, MIN_ZOOM, MAX_ZOOM);
    this.pan(x, y);
  }

  /**
   * Fits an area into a size in CSS pixels. Without an area, centres on the origin.
   * @param {Area | null} area
   * @param {number} width
   * @param {number} height
   */
  fit(area, width, height) {
    /** @type {(start: string, length: string) => bigint} */
    const middle = (start, length) => (2n * BigInt(start) + BigInt(length)) << (FRACTION_BITS - 1n);
    this.#x = area ? middle(area.corner.x, area.width) : 0n;
    this.#y = area ? middle(area.corner.y, area.height) : 0n;
    const [columns, rows] = [area?.width, area?.height].map((cells) => BigInt(cells ?? 1));
    this.zoom = Math.min(
      MAX_FIT_ZOOM,
      Math.log2(Math.max(1, width)) - log2(this.hexagonal ? columns + rows / 2n : columns),
      Math.log2(Math.max(1, height) / (this.hexagonal ? ROW_PITCH : 1)) - log2(rows),
    );
    // Cells of a whole number of pixels look even.
    if (this.zoom > 1) this.zoom = Math.log2(Math.floor(2 ** this.zoom + 1e-9));
  }

  /**
   * The view to request for a window of this size. It has at most one pixel per CSS pixel.
   * @param {number} width
   * @param {number} height
   * @returns {View}
   */
  view(width, height) {
    const { scaleLog2, hexagonal } = this;
    // A hexagon reaches into the rows and columns beside its own.
    const overlap = hexagonal ? 2 ** this.zoom : 0;
    const half = unproject({ x: width / 2 + overlap, y: height / 2 + overlap }, hexagonal);
    const corner = this.#cellAtOffset({ x: -half.x, y: -half.y });
    /** @param {number} length One is added because the first pixel may be partly off screen. */
    const pixels = (length) => Math.ceil(length / 2 ** (this.zoom + scaleLog2)) + 1;
    return {
      corner: { x: String(corner.x), y: String(corner.y) },
      width: pixels(2 * half.x),
      height: pixels(2 * half.y),
      scaleLog2,
    };
  }

  /**
   * The cell at an offset from the centre, measured in CSS pixels along the rows and columns.
   * @param {Point} offset
   */
  #cellAtOffset({ x, y }) {
    return {
      x: (this.#x + this.#toBoardLength(x)) >> FRACTION_BITS,
      y: (this.#y + this.#toBoardLength(y)) >> FRACTION_BITS,
    };
  }

  /** @param {number} pixels */
  #toBoardLength(pixels) {
    const whole = Math.ceil(this.zoom);
    const scaled = BigInt(Math.round(pixels * 2 ** (whole - this.zoom + PIXEL_BITS)));
    return scaled << (FRACTION_BITS - BigInt(whole + PIXEL_BITS));
  }

  /** @param {bigint} length */
  #toScreenLength(length) {
    const whole = Math.ceil(this.zoom);
    const scaled = length >> (FRACTION_BITS - BigInt(whole + PIXEL_BITS));
    return Number(scaled) / 2 ** (whole - this.zoom + PIXEL_BITS);
  }
}

/** @param {bigint} number It may be too large for a float. */
function log2(number) {
  const digits = String(number);
  const head = digits.slice(0, 15);
  return Math.log2(Number(head)) + (digits.length - head.length) * Math.log2(10);
}
