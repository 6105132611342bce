// Asks the workbench to identify the object at a cell.

import { sameCell, toCell } from "../../shared/cells.js";

/** @import { BigCell } from "../../shared/cells.js" */

const HOVER_DELAY_MS = 300;

export class ObjectIdentifier {
  #workbench;
  /** @type {BigCell | undefined} */
  #cell;
  #timer = 0;

  /** @param {Workbench} workbench */
  constructor(workbench) {
    this.#workbench = workbench;
    workbench.on("opened", () => this.identify(undefined));
  }

  /** @param {BigCell | undefined} cell */
  identify(cell) {
    clearTimeout(this.#timer);
    if (sameCell(cell, this.#cell)) return;
    this.#cell = cell;
    this.#workbench.send({ type: "identify", cell: cell ? toCell(cell) : null });
  }

  /**
   * Identifies after a delay, like a tooltip, or at once if a name is already showing.
   * @param {BigCell | undefined} cell
   */
  hover(cell) {
    if (this.#cell && this.#workbench.status?.identified) return this.identify(cell);
    this.identify(undefined);
    if (cell) this.#timer = setTimeout(() => this.identify(cell), HOVER_DELAY_MS);
  }
}
