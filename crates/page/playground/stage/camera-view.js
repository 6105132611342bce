// A canvas that fills the stage and follows the camera, from single cells out to whole patterns.
//
// It paints the last picture wherever the camera now puts it, so panning and zooming never wait
// for the engine. Zoomed out, the canvas has only one pixel for each of the picture's, and the
// browser enlarges it off the main thread.

import { setPhrase } from "../language/language.js";
import { Bitmap, putPicture } from "./bitmap.js";
import { project } from "../../shared/geometry.js";
import { contextOf, lineThickness, paintLines, resize } from "../../shared/canvas.js";
import { colour, paletteOf } from "../../shared/palette.js";
import { Stencil, paintBricks } from "./cell-shapes.js";

/** @import { Camera } from "../../shared/camera.js" */
/** @import { Place, Size } from "../../shared/geometry.js" */
/** @import { Placement } from "../../shared/canvas.js" */
/** @import { Picture } from "../../shared/raster.js" */
/** @import { BoardView } from "./view.js" */

/** Below this many CSS pixels a cell has no room for grid lines, or for a shape. */
const SMALLEST_DETAILED_CELL = 6;
/** Below this many, cells cannot be hit, so it does not matter if they lie a pixel out of place. */
const SMALLEST_EXACT_CELL = 2;

/** @implements {BoardView} */
export class CameraView {
  element = document.createElement("canvas");
  zooms = true;
  #context = contextOf(this.element);
  #bitmap = new Bitmap();
  #stencil = new Stencil();
  /** As wide as the canvas, with one row of pixels for each row of cells. */
  #rows = contextOf(document.createElement("canvas"));
  #camera;
  #stones;

  /**
   * @param {Camera} camera
   * @param {"squares" | "stones"} look
   */
  constructor(camera, look) {
    this.#camera = camera;
    this.#stones = look === "stones";
    Object.assign(this.element, { className: "camera-view", role: "img", tabIndex: 0 });
    setPhrase(this.element, "label", "board");
  }

  /** @param {Size} stage */
  wanted({ width, height }) {
    return this.#camera.view(width, height);
  }

  /**
   * @param {Picture} picture
   * @param {Size} stage
   * @param {boolean} gridLines
   */
  paint(picture, stage, gridLines) {
    const context = this.#context;
    const { zoom, scaleLog2 } = this.#camera;
    const coarse = 2 ** zoom < SMALLEST_EXACT_CELL - 1e-9 && !this.#camera.hexagonal;
    const density = coarse ? 2 ** -(zoom + scaleLog2) : devicePixelRatio;
    const [width, height] = [stage.width, stage.height].map((length) =>
      Math.round(length * density),
    );
    resize(this.element, width, height);
    this.element.classList.toggle("coarse", coarse);
    context.imageSmoothingEnabled = false;

    const placement = this.#place(picture, density);
    const { x, y, side, hexagonal } = placement;
    const palette = paletteOf(picture.rule, this.#stones ? "stone" : "cell", picture.scaleLog2 > 0);
    const detailed = picture.scaleLog2 === 0 && 2 ** zoom >= SMALLEST_DETAILED_CELL - 1e-9;
    const covers =
      x <= 0 && y <= 0 && x + picture.width * side >= width && y + picture.height * side >= height;
    if (hexagonal || !covers) {
      context.fillStyle = colour("board");
      context.fillRect(0, 0, width, height);
    }

    if (coarse && picture.scaleLog2 === scaleLog2) {
      const inSight = Math.abs(x) < width + picture.width && Math.abs(y) < height + picture.height;
      if (inSight) putPicture(context, picture, palette, Math.round(x), Math.round(y));
      return;
    }
    const image = this.#bitmap.of(picture, palette);
    if (detailed && (this.#stones || hexagonal)) {
      this.#stencil.paint(context, image, placement, { stones: this.#stones, gridLines });
    } else if (hexagonal) paintBricks(context, image, placement);
    else if (detailed && gridLines) this.#paintRuled(image, picture, placement);
    else context.drawImage(image, x, y, image.width * side, image.height * side);
  }

  /** @param {Place} place */
  cellAt({ x, y }) {
    const box = this.element.getBoundingClientRect();
    return this.#camera.cellAt({ x: x - box.x - box.width / 2, y: y - box.y - box.height / 2 });
  }

  /** @param {Size} stage */
  layout({ width, height }) {
    return this.#camera.layout({ x: width / 2, y: height / 2 });
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  pan(x, y) {
    this.#camera.pan(x, y);
  }

  focus() {
    this.element.focus();
  }

  /**
   * @param {Picture} picture
   * @param {number} density The canvas's pixels for each CSS pixel.
   * @returns {Placement}
   */
  #place({ corner, scaleLog2 }, density) {
    const { offset, hexagonal } = this.#camera.layout({ x: 0, y: 0 });
    const { x, y } = project(offset(corner), hexagonal);
    return {
      x: this.element.width / 2 + x * density,
      y: this.element.height / 2 + y * density,
      side: 2 ** (this.#camera.zoom + scaleLog2) * density,
      hexagonal,
    };
  }

  /**
   * An upright line misses the cache at each of its pixels, so the columns are ruled before the
   * rows are stretched to their height.
   * @param {HTMLCanvasElement} image
   * @param {Picture} picture
   * @param {Placement} placement
   */
  #paintRuled(image, picture, placement) {
    const [context, rows] = [this.#context, this.#rows];
    const [{ x, y, side }, { width }] = [placement, this.element];
    resize(rows.canvas, width, image.height);
    rows.imageSmoothingEnabled = false;
    rows.fillStyle = colour("board");
    rows.fillRect(0, 0, width, image.height);
    rows.drawImage(image, x, 0, image.width * side, image.height);
    rows.fillStyle = context.fillStyle = colour("grid-line");
    paintLines(rows, "x", picture, placement, lineThickness());
    context.drawImage(rows.canvas, 0, y, width, image.height * side);
    paintLines(context, "y", picture, placement, lineThickness());
  }
}
