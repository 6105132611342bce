// The stones board: a whole small grid on one canvas, with an orange disc for each live cell.

import { setPhrase } from "../language/language.js";
import { layoutOfGrid } from "../../shared/geometry.js";
import { STONE_RADIUS, contextOf, paintLines, resize } from "../../shared/canvas.js";
import { colour, paletteOf } from "../../shared/palette.js";
import { inkAt } from "../../shared/raster.js";

/** @import { Place, Size } from "../../shared/geometry.js" */
/** @import { Picture } from "../../shared/raster.js" */
/** @import { BoardView } from "./view.js" */

const CELL_PX = 20;

/** @implements {BoardView} */
export class StonesView {
  element = document.createElement("canvas");
  zooms = false;
  #columns = 1;

  constructor() {
    Object.assign(this.element, { className: "stones-view", role: "img", tabIndex: 0 });
    setPhrase(this.element, "label", "board");
  }

  wanted() {
    return null;
  }

  /**
   * @param {Picture} picture
   * @param {Size} _stage
   * @param {boolean} gridLines
   */
  paint(picture, _stage, gridLines) {
    this.#columns = picture.width;
    paintStonesBoard(this.element, picture, gridLines);
  }

  /** @param {Place} place */
  cellAt({ x, y }) {
    const box = this.element.getBoundingClientRect();
    /** @param {number} offset */
    const index = (offset) => BigInt(Math.floor((offset / box.width) * this.#columns));
    return { x: index(x - box.x), y: index(y - box.y) };
  }

  /** @param {DOMRect} stage */
  layout(stage) {
    return layoutOfGrid(this.element, { x: 0n, y: 0n }, this.#columns, stage);
  }

  pan() {}

  focus() {
    this.element.focus();
  }
}

/**
 * Sizes a canvas for the whole picture on this screen, and paints it. The stylesheet scales it down
 * on a phone.
 * @param {HTMLCanvasElement} canvas
 * @param {Picture} picture
 * @param {boolean} gridLines
 */
export function paintStonesBoard(canvas, picture, gridLines) {
  const density = Math.max(1, devicePixelRatio);
  const side = Math.ceil(CELL_PX * density);
  const placement = { x: 0, y: 0, side, hexagonal: false };
  resize(canvas, picture.width * side, picture.height * side);
  const context = contextOf(canvas);
  context.fillStyle = colour("board");
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.fillStyle = colour("stone-line");
  if (gridLines) {
    paintLines(context, "x", picture, placement, Math.round(density));
    paintLines(context, "y", picture, placement, Math.round(density));
  }
  const { css } = paletteOf(picture.rule, "stone");
  for (let index = 0; index < picture.pixels.length; index++) {
    const ink = inkAt(picture, index);
    if (ink === 0) continue;
    const [column, row] = [index % picture.width, Math.floor(index / picture.width)];
    context.fillStyle = css[ink];
    context.beginPath();
    context.arc((column + 0.5) * side, (row + 0.5) * side, STONE_RADIUS * side, 0, 2 * Math.PI);
    context.fill();
  }
}
