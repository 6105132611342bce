// Sets up editing: the pointer, the keyboard cursor, the clipboard, and the controls that float
// over the board.

import { byId, make } from "../../shared/dom.js";
import { defineIcons } from "../../shared/icons.js";
import { makeObjectLabel } from "../analysis/object-label.js";
import { makeObjectPointer } from "../analysis/object-pointer.js";
import { loadPart } from "../notices/lazy-parts.js";
import { Clipboard } from "./clipboard.js";
import { setUpCoordinates } from "./coordinates.js";
import { dockBars } from "./docking.js";
import { EDITING_ICONS } from "./icons.js";
import { setUpKeyboardCursor } from "./keyboard-cursor.js";
import { setUpOutOfViewTip } from "./out-of-view.js";
import { makePasteBar } from "./paste-bar.js";
import { setUpPointer } from "./pointer.js";
import { makeSelectionBar } from "./selection-bar.js";
import { Tip } from "./tip.js";
import { ToolController } from "./tool-controller.js";
import { makeToolbox } from "./toolbox.js";

/**
 * @param {Workbench} workbench
 * @param {Stage} stage
 */
export function setUpEditing(workbench, stage) {
  defineIcons(EDITING_ICONS);
  const tip = new Tip();
  const controller = new ToolController(workbench, stage, tip);
  const clipboard = new Clipboard(workbench, tip);
  setUpPointer(workbench, stage, controller);
  setUpKeyboardCursor(workbench, stage, controller, tip);
  setUpCoordinates(workbench, stage);
  setUpOutOfViewTip(workbench, stage, tip);

  const bars = [makeSelectionBar(workbench, clipboard), makePasteBar(workbench, stage, controller)];
  const actionBars = make("div", { class: "action-bars" }, ...bars);
  const root = byId("editing");
  root.append(
    actionBars,
    ...makeToolbox(workbench, stage, root),
    tip.element,
    makeObjectLabel(workbench, stage),
    makeObjectPointer(workbench, stage),
  );

  /** @type {HTMLElement | undefined} */
  let inspector;
  stage.onChange(async () => {
    if (inspector || stage.tool !== "inspect") return;
    const part = await loadPart(() => import("./inspector.js"), "inspector");
    inspector ??= part?.addInspector(workbench, stage, root);
  });

  // After a click, Space and Enter should act on the board and not press the button again.
  root.addEventListener("click", ({ detail, target }) => {
    const staysOpen = target instanceof Element && target.closest(":popover-open, [popovertarget]");
    if (detail > 0 && !staysOpen) stage.view.focus();
  });

  /** @type {HTMLElement | undefined} */
  let whatIf;
  async function loadWhatIf() {
    const part = await loadPart(() => import("./what-if.js"), "what-if");
    whatIf ??= part?.addWhatIf(workbench, stage, actionBars);
    arrange();
  }

  /** Shows at most one of the two bars. */
  function arrange() {
    const { paste, selection } = workbench.status ?? {};
    const shown = paste ? bars[1] : selection || stage.tool === "select" ? bars[0] : undefined;
    // Enter must place a new paste, and not press whichever button was last used.
    if (paste && bars[1].hidden) {
      stage.view.focus();
      loadWhatIf();
    }
    if (!paste && whatIf?.contains(document.activeElement)) stage.view.focus();
    for (const bar of bars) {
      if (bar !== shown && bar.contains(document.activeElement)) stage.view.focus();
      if (bar.hidden !== (bar !== shown)) bar.hidden = bar !== shown;
    }
    root.classList.toggle("classic", !stage.followsCamera);
    dockBars(stage, root, actionBars, Boolean(shown), paste);
  }
  // The card of a paste is shown by a later listener, and its height counts.
  workbench.on("frame", () => queueMicrotask(arrange));
  stage.onChange(arrange);
  addEventListener("resize", arrange);
}
