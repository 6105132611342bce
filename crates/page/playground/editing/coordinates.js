// Where things are: coordinates at the end of the status line, and a word when every cell has left
// the view.

import { byId, setText } from "../../shared/dom.js";
import { onLanguageChange, say } from "../language/language.js";
import { shortened } from "../../shared/numbers.js";

/** @import { Workbench } from "../../shared/workbench.js" */
/** @import { Stage } from "../stage/stage.js" */

const LOOK_INTERVAL_MS = 1000;

/**
 * Shows the top left of the paste or the selection, and the cell under the mouse.
 * @param {Workbench} workbench
 * @param {Stage} stage
 */
export function setUpCoordinates(workbench, stage) {
  /** @param {bigint | string} number */
  const signed = (number) => String(number).replace(/\d+/, (digits) => shortened(digits));
  /** @param {{ x: bigint | string, y: bigint | string }} cell */
  const place = ({ x, y }) => say("cursorAt", { x: signed(x), y: signed(y) });

  function show() {
    const { mouse, followsCamera } = stage;
    const area = workbench.status?.paste ?? workbench.status?.selection;
    const cell = mouse && followsCamera && stage.view.cellAt(mouse);
    const parts = [
      area && say("cornerAt", { place: place(area.corner) }),
      cell && (area ? say("pointerAt", { place: place(cell) }) : place(cell)),
    ];
    setText(byId("coordinates"), parts.filter(Boolean).join(" · "));
  }
  workbench.on("frame", show);
  stage.element.addEventListener("pointermove", show);
  stage.element.addEventListener("pointerleave", show);
  onLanguageChange(show);
}

/**
 * A board whose glider has flown off looks dead.
 * @param {Workbench} workbench
 * @param {Stage} stage
 * @param {import("./tip.js").Tip} tip
 */
export function watchForStrays(workbench, stage, tip) {
  let [wasEmpty, nextLook] = [false, 0];
  workbench.on("frame", ({ status, pixels }) => {
    if (!status.running || !stage.followsCamera || performance.now() < nextLook) return;
    nextLook = performance.now() + LOOK_INTERVAL_MS;
    const isEmpty = status.population !== "0" && !pixels.some((pixel) => pixel !== 0);
    if (isEmpty && !wasEmpty) tip.flash(() => [say("outOfViewTip")]);
    wasEmpty = isEmpty;
  });
}
