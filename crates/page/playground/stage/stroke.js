// Sends a stroke to the workbench, and sketches a freehand one at once.
//
// The sketch is only a guess at what the workbench will do, shown so that drawing never waits for
// the engine. Each of its cells is dropped as soon as a frame has the real answer.

import { isLive } from "../../shared/palette.js";
import { pixelOf, sameSpot, toCell } from "../../shared/raster.js";

/** @import { Workbench } from "../../shared/workbench.js" */
/** @import { Tool } from "../../shared/protocol.js" */
/** @import { Picture, Spot } from "../../shared/raster.js" */

/** No screen is this many cells across, so there is nothing to see of a longer line. */
const LONGEST_SKETCH = 1 << 13;

export class Pen {
  #workbench;
  #repaint;
  /** @type {{ cell: Spot, state: number, mark: number }[]} */
  #sketch = [];
  /** @type {{ tip: Spot, crossed: Set<string>, ink?: (cell: Spot) => number } | undefined} */
  #stroke;

  /**
   * @param {Workbench} workbench
   * @param {() => void} repaint Called when the sketch has changed.
   */
  constructor(workbench, repaint) {
    this.#workbench = workbench;
    this.#repaint = repaint;
  }

  get isDown() {
    return this.#stroke !== undefined;
  }

  get isFreehand() {
    return this.#stroke?.ink !== undefined;
  }

  /**
   * @param {Spot} cell
   * @param {{ tool: Tool, state: number | null }} nib
   * @param {Picture} picture
   * @param {boolean} flipsEachCell Otherwise the first cell decides for all.
   */
  press(cell, { tool, state }, picture, flipsEachCell) {
    const shown = this.sketchOver(picture);
    /** @param {Spot} spot */
    const flipped = (spot) => {
      const before = shown.pixels[pixelOf(shown, spot) ?? -1] ?? 0;
      return (state === null ? isLive(shown.rule, before) : before === state) ? 0 : (state ?? 1);
    };
    const draw = flipsEachCell ? flipped : () => flipped(cell);
    const ink = tool === "draw" ? draw : tool === "erase" ? () => 0 : undefined;
    this.#stroke = { tip: cell, crossed: new Set(), ink };
    this.#workbench.send({ type: "press", cell: toCell(cell), tool, state });
    this.#sketchThrough([cell]);
  }

  /** @param {Spot[]} path Only a freehand stroke has a use for more than its end. */
  drag(path) {
    if (!this.#stroke) return;
    const { tip, ink } = this.#stroke;
    const visited = ink ? path : path.slice(-1);
    const cells = visited.filter((cell, index) => !sameSpot(cell, visited[index - 1] ?? tip));
    if (cells.length === 0) return;
    for (const cell of cells) this.#workbench.send({ type: "drag", cell: toCell(cell) });
    this.#sketchThrough(cells);
  }

  release() {
    if (this.#stroke) this.#workbench.send({ type: "release" });
    this.#stroke = undefined;
  }

  cancel() {
    if (this.#stroke) this.#workbench.send({ type: "cancelStroke" });
    this.#stroke = undefined;
    this.#sketch = [];
  }

  /** @param {number} mark The mark of the frame that has just arrived. */
  dropAnswered(mark) {
    this.#sketch = this.#sketch.filter((dot) => dot.mark > mark);
  }

  /**
   * @param {Picture} picture
   * @returns {Picture}
   */
  sketchOver(picture) {
    if (this.#sketch.length === 0) return picture;
    const [pixels, inks] = [picture.pixels.slice(), picture.inks.slice()];
    for (const { cell, state } of this.#sketch) {
      const index = pixelOf(picture, cell);
      if (index !== undefined) pixels[index] = inks[index] = state;
    }
    return { ...picture, pixels, inks };
  }

  /** @param {Spot[]} path */
  #sketchThrough(path) {
    const stroke = this.#stroke;
    if (!stroke) return;
    const { crossed, ink } = stroke;
    const starts = [stroke.tip, ...path];
    stroke.tip = path[path.length - 1];
    if (!ink) return;
    const mark = this.#workbench.mark();
    for (const cell of path.flatMap((end, index) => line(starts[index], end))) {
      if (crossed.has(`${cell.x} ${cell.y}`)) continue;
      crossed.add(`${cell.x} ${cell.y}`);
      this.#sketch.push({ cell, state: ink(cell), mark });
    }
    this.#repaint();
  }
}

/**
 * @param {Spot} start
 * @param {Spot} end
 */
function line(start, end) {
  const [dx, dy] = [Number(end.x - start.x), Number(end.y - start.y)];
  const steps = Math.max(1, Math.abs(dx), Math.abs(dy));
  return Array.from({ length: steps > LONGEST_SKETCH ? 0 : steps + 1 }, (_, step) => ({
    x: start.x + BigInt(Math.round((dx * step) / steps)),
    y: start.y + BigInt(Math.round((dy * step) / steps)),
  }));
}
