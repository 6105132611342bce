// Sends the stroke that the user is drawing to the workbench, and previews a freehand one.
//
// The preview predicts what the workbench will do, so that drawing never waits for the engine. Each
// previewed cell is dropped once a frame has the real result.

import { sameCell, toCell } from "../../shared/cells.js";
import { isLive } from "../../shared/palette.js";
import { pixelIndexOf } from "../../shared/raster.js";

/** @import { BigCell } from "../../shared/cells.js" */
/** @import { Tool } from "../../shared/protocol.js" */
/** @import { Raster } from "../../shared/raster.js" */

/** No screen is this many cells across, so a longer line is not previewed. */
const MAX_PREVIEW_LINE = 1 << 13;

export class Stroke {
  #workbench;
  #repaint;
  /** @type {{ cell: BigCell, state: number, mark: number }[]} */
  #preview = [];
  /** @type {{ last: BigCell, crossed: Set<string>, stateFor?: (cell: BigCell) => number } | undefined} */
  #current;

  /**
   * @param {Workbench} workbench
   * @param {() => void} repaint Called when the preview has changed.
   */
  constructor(workbench, repaint) {
    this.#workbench = workbench;
    this.#repaint = repaint;
  }

  get isActive() {
    return this.#current !== undefined;
  }

  get isFreehand() {
    return this.#current?.stateFor !== undefined;
  }

  /**
   * @param {BigCell} cell
   * @param {{ tool: Tool, state: number | null }} brush
   * @param {Raster} raster
   * @param {boolean} flipsEachCell If false, the first cell decides whether to draw or erase.
   */
  press(cell, { tool, state }, raster, flipsEachCell) {
    const shown = this.withPreview(raster);
    /** @param {BigCell} target */
    const flipped = (target) => {
      const before = shown.pixels[pixelIndexOf(shown, target) ?? -1] ?? 0;
      const isDrawn =
        state === null && shown.rule.family !== "file"
          ? isLive(shown.rule, before)
          : before === (state ?? 1);
      return isDrawn ? 0 : (state ?? 1);
    };
    const draw = flipsEachCell ? flipped : () => flipped(cell);
    const stateFor = tool === "draw" ? draw : tool === "erase" ? () => 0 : undefined;
    this.#current = { last: cell, crossed: new Set(), stateFor };
    this.#workbench.send({ type: "press", cell: toCell(cell), tool, state });
    this.#extendPreview([cell]);
  }

  /** @param {BigCell[]} path Shapes and selections use only its last cell. */
  drag(path) {
    if (!this.#current) return;
    const { last, stateFor } = this.#current;
    const visited = stateFor ? path : path.slice(-1);
    const cells = visited.filter((cell, index) => !sameCell(cell, visited[index - 1] ?? last));
    if (cells.length === 0) return;
    for (const cell of cells) this.#workbench.send({ type: "drag", cell: toCell(cell) });
    this.#extendPreview(cells);
  }

  release() {
    if (this.#current) this.#workbench.send({ type: "release" });
    this.#current = undefined;
  }

  cancel() {
    if (this.#current) this.#workbench.send({ type: "cancelStroke" });
    this.#current = undefined;
    this.#preview = [];
  }

  /** @param {number} mark The mark of the frame that has just arrived. */
  dropConfirmed(mark) {
    this.#preview = this.#preview.filter((entry) => entry.mark > mark);
  }

  /**
   * A copy of a raster with the previewed cells drawn in.
   * @param {Raster} raster
   */
  withPreview(raster) {
    if (this.#preview.length === 0) return raster;
    const [pixels, paletteIndices] = [raster.pixels.slice(), raster.paletteIndices.slice()];
    for (const { cell, state } of this.#preview) {
      const index = pixelIndexOf(raster, cell);
      if (index !== undefined) pixels[index] = paletteIndices[index] = state;
    }
    return { ...raster, pixels, paletteIndices };
  }

  /** @param {BigCell[]} path */
  #extendPreview(path) {
    const current = this.#current;
    if (!current) return;
    const { crossed, stateFor } = current;
    const starts = [current.last, ...path];
    current.last = path[path.length - 1];
    if (!stateFor) return;
    const mark = this.#workbench.mark();
    for (const cell of path.flatMap((end, index) => cellsOnLine(starts[index], end))) {
      if (crossed.has(`${cell.x} ${cell.y}`)) continue;
      crossed.add(`${cell.x} ${cell.y}`);
      this.#preview.push({ cell, state: stateFor(cell), mark });
    }
    this.#repaint();
  }
}

/**
 * @param {BigCell} start
 * @param {BigCell} end
 */
function cellsOnLine(start, end) {
  const [dx, dy] = [Number(end.x - start.x), Number(end.y - start.y)];
  const steps = Math.max(1, Math.abs(dx), Math.abs(dy));
  return Array.from({ length: steps > MAX_PREVIEW_LINE ? 0 : steps + 1 }, (_, step) => ({
    x: start.x + BigInt(Math.round((dx * step) / steps)),
    y: start.y + BigInt(Math.round((dy * step) / steps)),
  }));
}
