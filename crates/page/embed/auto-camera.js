// An embed's camera. The reader cannot pan or zoom, so it does that automatically: it zooms out
// when the pattern reaches the edge, and follows a spaceship.

import { Camera } from "../shared/camera.js";
import { ROW_PITCH, clamp, project } from "../shared/geometry.js";

/** @import { Size } from "../shared/geometry.js" */
/** @import { Area } from "../shared/protocol.js" */
/** @import { Raster } from "../shared/raster.js" */

/** Without a `view`, cells stay between these sizes, unless the pattern starts too large. */
const MAX_CELL_PX = 24;
const MIN_CELL_PX = 1;
/** The initial margin around the pattern: this many cells, plus this fraction of its size. */
const MARGIN_CELLS = 6;
const MARGIN_FRACTION = 0.25;
/** Each time the pattern reaches the edge, the cell size is multiplied by this. */
const ZOOM_OUT_FACTOR = 0.8;
/** Once cells are this small, the camera does not zoom out for a glider or two. */
const SMALL_CELL_PX = 6;
const MAX_ESCAPING_CELLS = 10;
/** The width of the border in which those escaping cells are counted. */
const EDGE_CELLS = 8;
/** The camera stays still until a spaceship is this fraction of the canvas from the centre. */
const DEAD_ZONE = 0.15;
/** The fraction of its lag that the camera makes up in each frame. */
const EASING = 0.2;
/** Beyond this distance, floats are too inexact to locate a spaceship. */
const FAR_PX = 1e9;

export class AutoCamera {
  camera = new Camera();

  /**
   * @param {Area | null} area
   * @param {Size} size
   * @param {boolean} exactly Whether the area fills the canvas, with no margin.
   */
  fit(area, size, exactly) {
    const { camera } = this;
    camera.fit(area, size.width, size.height);
    const [columns, rows] = [area?.width, area?.height]
      .map((cells) => Number(cells ?? 1))
      .map((cells) => (exactly ? cells : cells * (1 + MARGIN_FRACTION) + MARGIN_CELLS));
    const across = camera.hexagonal ? columns + rows / 2 : columns;
    const down = camera.hexagonal ? rows * ROW_PITCH : rows;
    const largest = exactly ? Infinity : MAX_CELL_PX;
    this.#setCellSize(Math.min(size.width / across, size.height / down, largest));
  }

  /**
   * Zooms out if the cells have reached the edge, and returns whether it did.
   * @param {Raster} raster
   */
  zoomOutIfAtEdge(raster) {
    const side = 2 ** this.camera.zoom;
    if (side <= MIN_CELL_PX + 1e-6 || countNearEdge(raster, 2) === 0) return false;
    if (side <= SMALL_CELL_PX + 1e-6 && countNearEdge(raster, EDGE_CELLS) <= MAX_ESCAPING_CELLS)
      return false;
    this.#setCellSize(Math.max(MIN_CELL_PX, side * ZOOM_OUT_FACTOR));
    return true;
  }

  /**
   * Pans smoothly after a spaceship, so that the moving grid lines show its motion.
   * @param {Raster} raster
   * @param {Size} size
   * @param {boolean} hasMoved If false, the camera moves only as needed to keep the ship visible.
   */
  followSpaceship(raster, size, hasMoved) {
    const cells = boundingBoxOf(raster);
    if (!cells) return;
    const { x, y } = this.camera.layout().offset(raster.corner);
    if (Math.hypot(x, y) > FAR_PX) this.camera.centreOn(raster.corner, 0n);
    const { offset, side, hexagonal } = this.camera.layout();
    const [corner, pixel] = [offset(raster.corner), side * 2 ** raster.scaleLog2];
    const [columns, rows] = [cells.right - cells.left, cells.bottom - cells.top];
    const centre = project(
      {
        x: corner.x + (cells.left + columns / 2) * pixel,
        y: corner.y + (cells.top + rows / 2) * pixel,
      },
      hexagonal,
    );
    /** @type {(displacement: number, length: number, ship: number) => number} */
    const move = (displacement, length, ship) => {
      const freeSpace = Math.max(0, (length - ship * pixel) / 2);
      const deadZone = Math.min(DEAD_ZONE * length, freeSpace / 2);
      const lag = hasMoved ? displacement - clamp(displacement, -deadZone, deadZone) : 0;
      // However fast the ship is, it stays visible.
      return displacement - clamp(displacement - EASING * lag, -0.8 * freeSpace, 0.8 * freeSpace);
    };
    this.camera.pan(-move(centre.x, size.width, columns), -move(centre.y, size.height, rows));
  }

  /** @param {number} pixels */
  #setCellSize(pixels) {
    // Cells look even if their size is a whole number of device pixels.
    const devicePixels = pixels * devicePixelRatio;
    const even = devicePixels >= 2 ? Math.floor(devicePixels + 1e-6) / devicePixelRatio : pixels;
    this.camera.zoomBy(Math.log2(even) - this.camera.zoom);
  }
}

/**
 * The bounding box of a raster's non-empty pixels, if it has any.
 * @param {Raster} raster
 */
function boundingBoxOf({ pixels, width }) {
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
 * Counts the non-empty pixels within `depth` pixels of a raster's edge.
 * @param {Raster} raster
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
