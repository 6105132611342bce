// What an embed shows. Nobody pans or zooms it, so it looks after the pattern by itself: it draws
// back from one that outgrows the box, and goes along with a spaceship.

import { Camera } from "../shared/camera.js";
import { ROW_PITCH, clamp, project } from "../shared/geometry.js";

/** @import { Size } from "../shared/geometry.js" */
/** @import { Area } from "../shared/protocol.js" */
/** @import { Picture } from "../shared/raster.js" */

/** A pattern that has been given no view has cells between these sizes, unless it starts smaller. */
const LARGEST_CELL_PX = 24;
const SMALLEST_CELL_PX = 1;
/** It starts with room around it: this many cells, and this share of itself. */
const MARGIN_CELLS = 6;
const MARGIN_SHARE = 0.25;
/** Each time that it reaches the edge, its cells shrink to this share. */
const RETREAT = 0.8;
/** Once its cells are this small, a glider or two that reach the edge are let go. */
const SMALL_CELL_PX = 6;
const STRAY_CELLS = 10;
/** They are counted in a rim this many cells wide. */
const RIM = 8;
/** A spaceship flies over a still grid until it is this share of the box from the middle. */
const LEASH = 0.15;
/** With each frame, the camera makes up this share of what it lags. */
const EASING = 0.2;
const FAR_PX = 1e9;

export class Framing {
  camera = new Camera();

  /**
   * @param {Area | null} area
   * @param {Size} box
   * @param {boolean} exactly Whether the area is to fill the box, with no room to move.
   */
  aim(area, box, exactly) {
    const { camera } = this;
    camera.fit(area, box.width, box.height);
    const [columns, rows] = [area?.width, area?.height]
      .map((cells) => Number(cells ?? 1))
      .map((cells) => (exactly ? cells : cells * (1 + MARGIN_SHARE) + MARGIN_CELLS));
    const across = camera.hexagonal ? columns + rows / 2 : columns;
    const down = camera.hexagonal ? rows * ROW_PITCH : rows;
    const largest = exactly ? Infinity : LARGEST_CELL_PX;
    this.#setCell(Math.min(box.width / across, box.height / down, largest));
  }

  /**
   * Draws back if the cells have reached the edge. Returns whether it has.
   * @param {Picture} picture
   */
  makeRoom(picture) {
    const side = 2 ** this.camera.zoom;
    if (side <= SMALLEST_CELL_PX + 1e-6 || countNearEdge(picture, 2) === 0) return false;
    if (side <= SMALL_CELL_PX + 1e-6 && countNearEdge(picture, RIM) <= STRAY_CELLS) return false;
    this.#setCell(Math.max(SMALLEST_CELL_PX, side * RETREAT));
    return true;
  }

  /**
   * Slides after the cells, by less than a cell at a time, so that the grid shows their motion.
   * @param {Picture} picture
   * @param {Size} box
   * @param {boolean} hasMoved If the ship has not, the camera moves only to have it in the box.
   */
  chase(picture, box, hasMoved) {
    const cells = extentOf(picture);
    if (!cells) return;
    // After a vast jump, pixels are too inexact to find the ship by.
    const { x, y } = this.camera.layout({ x: 0, y: 0 }).offset(picture.corner);
    if (Math.hypot(x, y) > FAR_PX) this.camera.centreOn(picture.corner, 0n);
    const { offset, side, hexagonal } = this.camera.layout({ x: 0, y: 0 });
    const [corner, pixel] = [offset(picture.corner), side * 2 ** picture.scaleLog2];
    const [columns, rows] = [cells.right - cells.left, cells.bottom - cells.top];
    const middle = project(
      {
        x: corner.x + (cells.left + columns / 2) * pixel,
        y: corner.y + (cells.top + rows / 2) * pixel,
      },
      hexagonal,
    );
    /** @type {(away: number, length: number, ship: number) => number} */
    const move = (away, length, ship) => {
      const room = Math.max(0, (length - ship * pixel) / 2);
      const leash = Math.min(LEASH * length, room / 2);
      const lag = hasMoved ? away - clamp(away, -leash, leash) : 0;
      // However fast the ship, it stays in the box.
      return away - clamp(away - EASING * lag, -0.8 * room, 0.8 * room);
    };
    this.camera.pan(-move(middle.x, box.width, columns), -move(middle.y, box.height, rows));
  }

  /** @param {number} pixels */
  #setCell(pixels) {
    // Cells of a whole number of the screen's pixels look even.
    const dots = pixels * devicePixelRatio;
    const even = dots >= 2 ? Math.floor(dots + 1e-6) / devicePixelRatio : pixels;
    this.camera.zoomBy(Math.log2(even) - this.camera.zoom, 0, 0);
  }
}

/**
 * The box of a picture's pixels that are not empty, if any are not.
 * @param {Picture} picture
 */
function extentOf({ pixels, width }) {
  let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
  for (let index = 0; index < pixels.length; index++) {
    if (pixels[index] === 0) continue;
    const [x, y] = [index % width, Math.floor(index / width)];
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x + 1);
    bottom = y + 1;
  }
  return right > 0 ? { left, top, right, bottom } : undefined;
}

/**
 * How many of the pixels within so many of a picture's edge are not empty.
 * @param {Picture} picture
 * @param {number} depth
 */
function countNearEdge({ pixels, width, height }, depth) {
  let count = 0;
  for (let y = 0; y < height; y++) {
    const isBetween = y >= depth && y < height - depth;
    for (let x = 0; x < width; x++) {
      if (isBetween && x === depth) x = Math.max(x, width - depth);
      if (pixels[y * width + x] !== 0) count++;
    }
  }
  return count;
}
