// The bar of buttons for the floating paste.

import { byId } from "../../shared/dom.js";
import { makeLabelled } from "../widgets/labels.js";
import { makeToolButton, makeTransformButtons } from "./tool-buttons.js";

/** @import { PasteMode } from "../../shared/protocol.js" */
/** @import { ToolController } from "./tool-controller.js" */

/** @type {[PasteMode, Phrase, icon: string][]} */
const MODES = [
  ["or", "pasteOr", "or"],
  ["xor", "pasteXor", "xor"],
  ["copy", "pasteCopy", "replace"],
];

/**
 * @param {Workbench} workbench
 * @param {Stage} stage
 * @param {ToolController} controller
 */
export function makePasteBar(workbench, stage, controller) {
  const modes = MODES.map(([pasteMode, phrase, icon]) =>
    makeToolButton(phrase, { icon, key: "M" }, () => stage.setToolSettings({ pasteMode })),
  );
  const repeat = makeToolButton("placeAgain", { icon: "repeat", key: "Shift" }, () =>
    stage.setToolSettings({ repeat: !stage.toolSettings.repeat }),
  );
  const cancel = makeToolButton("cancel", { icon: "close", key: "Esc" }, () =>
    workbench.send({ type: "escape" }),
  );
  const place = makeToolButton(
    "placePaste",
    { icon: "check", key: "Enter", id: "place-button" },
    () => controller.placePaste(),
  );
  place.classList.add("primary");
  // On a touch screen a floating paste stays still and looks placed, so Start places it.
  const placeBeforeRun = () => {
    const looksPlaced = matchMedia("(hover: none)").matches && !stage.toolSettings.repeat;
    if (looksPlaced && controller.pasting && !workbench.status?.running) controller.placePaste();
  };
  byId("run").addEventListener("click", placeBeforeRun, { capture: true });
  stage.onChange(() => {
    MODES.forEach(
      ([mode], index) => (modes[index].ariaPressed = String(mode === stage.toolSettings.pasteMode)),
    );
    repeat.ariaPressed = String(stage.toolSettings.repeat);
  });

  return makeLabelled(
    "div",
    "floatingPaste",
    { class: "action-bar paste-bar floating", role: "group", hidden: "" },
    ...modes,
    repeat,
    ...makeTransformButtons(workbench),
    cancel,
    place,
  );
}
