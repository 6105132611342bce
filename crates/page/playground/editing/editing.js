// Puts the tools together: what the pointer and the keyboard do to the board, and the controls that
// float over it.

import { byId, make } from "../../shared/dom.js";
import { makeNameTag } from "../analysis/object-label.js";
import { Aim } from "./tool-controller.js";
import { Clipboard } from "./clipboard.js";
import { setUpCursor } from "./keyboard-cursor.js";
import { addEditingIcons } from "./icons.js";
import { makeInspector } from "./inspector.js";
import { makePasteBar } from "./paste-bar.js";
import { setUpPointer } from "./pointer.js";
import { makeSelectionBar } from "./selection-bar.js";
import { Tip } from "./tip.js";
import { makeToolbox } from "./toolbox.js";
import { setUpCoordinates, watchForStrays } from "./coordinates.js";

/** @import { Workbench } from "../../shared/workbench.js" */
/** @import { Stage } from "../stage/stage.js" */

/** Above and below a bar, in CSS pixels. */
const DOCK_MARGIN = 12;

/**
 * @param {Workbench} workbench
 * @param {Stage} stage
 */
export function setUpEditing(workbench, stage) {
  addEditingIcons();
  const tip = new Tip();
  const aim = new Aim(workbench, stage, tip);
  const clipboard = new Clipboard(workbench, tip);
  setUpPointer(workbench, stage, aim);
  setUpCursor(workbench, stage, aim, tip);
  setUpCoordinates(workbench, stage);
  watchForStrays(workbench, stage, tip);

  const bars = [makeSelectionBar(workbench, clipboard), makePasteBar(workbench, stage, aim)];
  const dock = make("div", { class: "dock" }, ...bars);
  const root = byId("editing");
  root.append(
    dock,
    ...makeToolbox(workbench, stage, root),
    tip.element,
    makeNameTag(workbench, stage),
    makeInspector(workbench, stage),
  );

  // After a click, Space and Enter are for the board again, and not for the button.
  root.addEventListener("click", ({ detail, target }) => {
    const staysOpen = target instanceof Element && target.closest(":popover-open, [popovertarget]");
    if (detail > 0 && !staysOpen) stage.view.focus();
  });

  /** The bars are never both on show, and a classic board makes room for either. */
  function arrange() {
    const { paste, selection } = workbench.status ?? {};
    const shown = paste ? bars[1] : selection || stage.tool === "select" ? bars[0] : undefined;
    // Enter must place a new paste, and not press whichever button was last used.
    if (paste && bars[1].hidden) stage.view.focus();
    for (const bar of bars) {
      if (bar !== shown && bar.contains(document.activeElement)) stage.view.focus();
      if (bar.hidden !== (bar !== shown)) bar.hidden = bar !== shown;
    }
    const room = shown && !stage.followsCamera ? `${dock.offsetHeight + 2 * DOCK_MARGIN}px` : "";
    stage.element.style.bottom = room;
    root.classList.toggle("classic", !stage.followsCamera);
  }
  workbench.on("frame", arrange);
  stage.onChange(arrange);
  addEventListener("resize", arrange);
}
