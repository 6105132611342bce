// Requests the board as the text of a pattern file. Replies arrive in the order of the requests.

/** @import { Event, FileFormat } from "../../shared/protocol.js" */
/** @import { Workbench } from "../../shared/workbench.js" */

/** @typedef {Extract<Event, { type: "exported" }>} Exported */

export class Exporter {
  #workbench;
  /** @type {((reply: Exported) => void)[]} */
  #pending = [];
  #hasBoard = false;

  /** @param {Workbench} workbench */
  constructor(workbench) {
    this.#workbench = workbench;
    workbench.on("exported", (reply) => this.#pending.shift()?.(reply));
    workbench.on("opened", () => (this.#hasBoard = true));
    workbench.on("connection", () => {
      this.#pending = [];
      this.#hasBoard = false;
    });
  }

  /**
   * Never resolves if the connection is lost, or if no board is open yet.
   * @param {FileFormat} format
   * @param {number | null} [maxBytes]
   * @returns {Promise<Exported>}
   */
  export(format, maxBytes = null) {
    return new Promise((resolve) => {
      if (!this.#hasBoard) return;
      this.#pending.push(resolve);
      this.#workbench.send({ type: "export", format, maxBytes });
    });
  }
}
