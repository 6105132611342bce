// The "Drag to draw" hint of the first screen.

import { byId, onClick } from "../../shared/dom.js";

/**
 * The hint stays until the user has added cells, gone to a generation, or opened another board.
 * @param {Workbench} workbench
 */
export function setUpHint(workbench) {
  let isFirstBoard = true;
  /** @type {number | undefined} */
  let firstRevision;
  onClick("how-to-play", () => byId("help-button").click());
  workbench.on("opened", ({ board, arrival }) => {
    byId("hint").hidden = !(isFirstBoard && arrival === "new" && board.preset === "plane");
    isFirstBoard = false;
  });
  workbench.on("frame", ({ status: { revision, population, paste, seek } }) => {
    firstRevision ??= revision;
    const hasAddedCells = revision !== firstRevision && population !== "0";
    if (hasAddedCells || paste || seek) byId("hint").hidden = true;
  });
}
