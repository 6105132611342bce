// Tells the workbench at which cell to name an object. A passing mouse asks for nothing: it has to
// rest first, as for a tooltip.

import { sameSpot, toCell } from "../../shared/raster.js";

/** @import { Workbench } from "../../shared/workbench.js" */
/** @import { Spot } from "../../shared/raster.js" */

const REST_MS = 300;

export class Pointing {
  #workbench;
  /** @type {Spot | undefined} */
  #cell;
  #timer = 0;

  /** @param {Workbench} workbench */
  constructor(workbench) {
    this.#workbench = workbench;
    workbench.on("opened", () => this.at(undefined));
  }

  /** @param {Spot | undefined} cell */
  at(cell) {
    clearTimeout(this.#timer);
    if (sameSpot(cell, this.#cell)) return;
    this.#cell = cell;
    this.#workbench.send({ type: "identify", cell: cell ? toCell(cell) : null });
  }

  /** @param {Spot | undefined} cell While a name is on show, it follows at once. */
  over(cell) {
    if (this.#cell && this.#workbench.status?.identified) return this.at(cell);
    this.at(undefined);
    if (cell) this.#timer = setTimeout(() => this.at(cell), REST_MS);
  }
}
