// What can be done to the floating paste.

import { named } from "../widgets/labels.js";
import { byId } from "../../shared/dom.js";
import { makeTurnTiles, tile } from "./tool-buttons.js";

/** @import { Phrase } from "../language/language.js" */
/** @import { Workbench } from "../../shared/workbench.js" */
/** @import { PasteMode } from "../../shared/protocol.js" */
/** @import { Stage } from "../stage/stage.js" */
/** @import { Aim } from "./tool-controller.js" */

/** @type {[PasteMode, Phrase, icon: string][]} */
const MODES = [
  ["or", "pasteOr", "or"],
  ["xor", "pasteXor", "xor"],
  ["copy", "pasteCopy", "replace"],
];

/**
 * @param {Workbench} workbench
 * @param {Stage} stage
 * @param {Aim} aim
 */
export function makePasteBar(workbench, stage, aim) {
  const modes = MODES.map(([pasteMode, phrase, icon]) =>
    tile(phrase, { icon, key: "M" }, () => stage.choose({ pasteMode })),
  );
  const repeat = tile("placeAgain", { icon: "repeat", key: "Shift" }, () =>
    stage.choose({ repeat: !stage.choices.repeat }),
  );
  const cancel = tile("cancel", { icon: "close", key: "Esc" }, () =>
    workbench.send({ type: "escape" }),
  );
  const place = tile("placePaste", { icon: "check", key: "Enter", id: "place-button" }, () =>
    aim.place(),
  );
  place.classList.add("primary");
  // A paste that follows no mouse lies still, and looks as if it were on the board already.
  const placeIfAtRest = () => {
    const isAtRest = matchMedia("(hover: none)").matches && !stage.choices.repeat;
    if (isAtRest && aim.pasting && !workbench.status?.running) aim.place();
  };
  byId("run").addEventListener("click", placeIfAtRest, { capture: true });
  stage.onChange(() => {
    const { choices } = stage;
    MODES.forEach(
      ([mode], index) => (modes[index].ariaPressed = String(mode === choices.pasteMode)),
    );
    repeat.ariaPressed = String(choices.repeat);
  });

  return named(
    "div",
    "floatingPaste",
    { class: "action-bar paste-bar floating", role: "group", hidden: "" },
    ...modes,
    repeat,
    ...makeTurnTiles(workbench),
    cancel,
    place,
  );
}
