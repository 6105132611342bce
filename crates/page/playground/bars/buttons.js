// The bottom bar's buttons, which run and edit the board.

import { byId, onClick, setAttribute } from "../../shared/dom.js";
import { setIcon } from "../../shared/icons.js";
import { setPhrase } from "../language/language.js";

/** @param {Workbench} workbench */
export function setUpButtons(workbench) {
  for (const type of /** @type {const} */ ([
    "reset",
    "back",
    "step",
    "random",
    "clear",
    "undo",
    "redo",
  ])) {
    onClick(type, () => workbench.send({ type }));
  }
  onClick("run", () => workbench.send({ type: "toggle" }));
  onClick("glider", () => workbench.send({ type: "stamp", stamp: "glider" }));
  onClick("glider-gun", () => workbench.send({ type: "stamp", stamp: "gosper-glider-gun" }));
  workbench.on("frame", ({ status }) => {
    const action = status.running || status.seek ? "pause" : "start";
    setPhrase(byId("run"), "text", action);
    setIcon(byId("run"), action);
    // A button with the `disabled` attribute would lose the focus at the end of the undo history.
    setAttribute(byId("undo"), "aria-disabled", String(!status.canUndo));
    setAttribute(byId("redo"), "aria-disabled", String(!status.canRedo));
  });
}
