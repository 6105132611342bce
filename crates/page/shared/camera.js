// Which part of the board the window shows.
//
// The centre is kept in big fixed-point numbers and the zoom as a logarithm, so one cell can be
// told from the next at any distance from the origin. Only distances on the screen are floats.

import { ROW_PITCH, distance, middleOf, unproject } from "./geometry.js";

/** @import { Layout, Place } from "./geometry.js" */
/** @import { Area, View } from "./protocol.js" */
/** @import { Spot } from "./raster.js" */

/** Places on the board are counted in this many binary fractions of a cell. */
const FRACTION_BITS = 16n;
/** Binary fractions of a pixel that survive the trip between floats and big numbers. */
const PIXEL_BITS = 24;
const CLOSEST_ZOOM = 6;
/** One pixel then holds all that a pattern can reach. */
const FURTHEST_ZOOM = -2048;
/** Fit does not make cells larger than 16 px, so that a small pattern has room to move. */
const CLOSEST_FIT = 4;

export class Camera {
  #x = 0n;
  #y = 0n;
  /** A cell is two to this power, in CSS pixels. */
  zoom = CLOSEST_FIT;
  hexagonal = false;

  /** @param {string | null} saved What `toString` gave. */
  static restore(saved) {
    const parts = saved?.match(/^(-?\d+) (-?\d+) (-?\d+(?:\.\d+)?)$/);
    if (!parts) return undefined;
    const camera = new Camera();
    camera.#x = BigInt(parts[1]);
    camera.#y = BigInt(parts[2]);
    camera.zoomBy(Number(parts[3]) - camera.zoom, 0, 0);
    return camera;
  }

  toString() {
    return `${this.#x} ${this.#y} ${this.zoom.toFixed(12)}`;
  }

  /** A pixel of a frame is two to this power, in cells, and is no smaller than a CSS pixel. */
  get scaleLog2() {
    return Math.max(0, Math.ceil(-this.zoom));
  }

  /** The cell in the middle of the window. */
  get centre() {
    return this.#cellAlong({ x: 0, y: 0 });
  }

  /** @param {bigint} bits The centre is given in this many binary fractions of a cell. */
  exactCentre(bits) {
    return { x: this.#x >> (FRACTION_BITS - bits), y: this.#y >> (FRACTION_BITS - bits) };
  }

  /**
   * @param {Spot} centre
   * @param {bigint} bits It is counted in this many binary fractions of a cell.
   */
  centreOn({ x, y }, bits) {
    this.#x = x << (FRACTION_BITS - bits);
    this.#y = y << (FRACTION_BITS - bits);
  }

  /**
   * The cell at a distance from the centre of the window. Zoomed out, it is the first of its pixel,
   * so that what is dragged moves by whole pixels, and by whole nodes of the pattern's tree.
   * @param {Place} place
   * @returns {Spot}
   */
  cellAt(place) {
    const { x, y } = this.#cellAlong(unproject(place, this.hexagonal));
    const scale = BigInt(this.scaleLog2);
    if (!this.hexagonal || scale > 0n)
      return { x: (x >> scale) << scale, y: (y >> scale) << scale };
    const layout = this.layout({ x: 0, y: 0 });
    /** @param {Spot} cell */
    const away = (cell) => distance(middleOf(layout, cell), place);
    return [-1n, 0n, 1n]
      .flatMap((down) => [-1n, 0n, 1n].map((across) => ({ x: x + across, y: y + down })))
      .reduce((nearest, cell) => (away(cell) < away(nearest) ? cell : nearest));
  }

  /**
   * @param {Place} origin Where the centre of the window is.
   * @returns {Layout}
   */
  layout(origin) {
    /** @param {Spot} cell */
    const offset = (cell) => ({
      x: this.#onScreen((cell.x << FRACTION_BITS) - this.#x),
      y: this.#onScreen((cell.y << FRACTION_BITS) - this.#y),
    });
    return { origin, offset, side: 2 ** this.zoom, hexagonal: this.hexagonal };
  }

  /**
   * Drags the board by so many pixels.
   * @param {number} x
   * @param {number} y
   */
  pan(x, y) {
    const along = unproject({ x, y }, this.hexagonal);
    this.#x -= this.#onBoard(along.x);
    this.#y -= this.#onBoard(along.y);
  }

  /**
   * Moves as far as a frame's view has moved from the one that was asked for. A frame's corner is
   * rounded up and to the left, to a whole pixel, and that is no move.
   * @param {View} asked
   * @param {View} given
   */
  follow(asked, given) {
    if (given.scaleLog2 !== asked.scaleLog2) return;
    const scale = BigInt(given.scaleLog2);
    /** @param {"x" | "y"} axis */
    const lag = (axis) => (BigInt(asked.corner[axis]) - BigInt(given.corner[axis])) >> scale;
    this.#x -= lag("x") << (scale + FRACTION_BITS);
    this.#y -= lag("y") << (scale + FRACTION_BITS);
  }

  /**
   * Zooms in, and keeps still the point at (x, y) from the centre of the window.
   * @param {number} doublings
   * @param {number} x
   * @param {number} y
   */
  zoomBy(doublings, x, y) {
    this.pan(-x, -y);
    this.zoom = Math.min(CLOSEST_ZOOM, Math.max(FURTHEST_ZOOM, this.zoom + doublings));
    this.pan(x, y);
  }

  /**
   * Shows all of an area within so many pixels, or the origin if there is none.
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
      CLOSEST_FIT,
      Math.log2(Math.max(1, width)) - log2(this.hexagonal ? columns + rows / 2n : columns),
      Math.log2(Math.max(1, height) / (this.hexagonal ? ROW_PITCH : 1)) - log2(rows),
    );
    // Cells of a whole number of pixels look even.
    if (this.zoom > 1) this.zoom = Math.log2(Math.floor(2 ** this.zoom + 1e-9));
  }

  /**
   * The view that covers a window of this size, with a pixel for each CSS pixel at the most.
   * @param {number} width
   * @param {number} height
   * @returns {View}
   */
  view(width, height) {
    const { scaleLog2, hexagonal } = this;
    // A hexagon reaches into the rows and columns beside its own.
    const overlap = hexagonal ? 2 ** this.zoom : 0;
    const half = unproject({ x: width / 2 + overlap, y: height / 2 + overlap }, hexagonal);
    const corner = this.#cellAlong({ x: -half.x, y: -half.y });
    /** @param {number} length The spare pixel is for the part of the first that is cut off. */
    const pixels = (length) => Math.ceil(length / 2 ** (this.zoom + scaleLog2)) + 1;
    return {
      corner: { x: String(corner.x), y: String(corner.y) },
      width: pixels(2 * half.x),
      height: pixels(2 * half.y),
      scaleLog2,
    };
  }

  /**
   * The cell at a distance from the centre, in pixels along the rows and columns.
   * @param {Place} along
   * @returns {Spot}
   */
  #cellAlong({ x, y }) {
    return {
      x: (this.#x + this.#onBoard(x)) >> FRACTION_BITS,
      y: (this.#y + this.#onBoard(y)) >> FRACTION_BITS,
    };
  }

  /** @param {number} pixels */
  #onBoard(pixels) {
    const whole = Math.ceil(this.zoom);
    const scaled = BigInt(Math.round(pixels * 2 ** (whole - this.zoom + PIXEL_BITS)));
    return scaled << (FRACTION_BITS - BigInt(whole + PIXEL_BITS));
  }

  /** @param {bigint} length */
  #onScreen(length) {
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
