// Asks for the board as text. The workbench answers in order, which tells two askers apart.

/** @import { Event, FileFormat } from "../../shared/protocol.js" */
/** @import { Workbench } from "../../shared/workbench.js" */

/** @typedef {Extract<Event, { type: "exported" }>} Exported */

export class Exports {
  #workbench;
  /** @type {((answer: Exported) => void)[]} */
  #askers = [];
  #hasBoard = false;

  /** @param {Workbench} workbench */
  constructor(workbench) {
    this.#workbench = workbench;
    workbench.on("exported", (answer) => this.#askers.shift()?.(answer));
    workbench.on("opened", () => (this.#hasBoard = true));
    workbench.on("link", () => {
      this.#askers = [];
      this.#hasBoard = false;
    });
  }

  /**
   * There is no answer if the link is lost, or has not yet opened a board.
   * @param {FileFormat} format
   * @param {number | null} [maxBytes]
   * @returns {Promise<Exported>}
   */
  ask(format, maxBytes = null) {
    return new Promise((resolve) => {
      if (!this.#hasBoard) return;
      this.#askers.push(resolve);
      this.#workbench.send({ type: "export", format, maxBytes });
    });
  }
}
