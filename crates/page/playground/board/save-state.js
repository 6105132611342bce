// Shows whether the board is saved, and asks before the page is left with unsaved work.

import { byId } from "../../shared/dom.js";
import { setIcon } from "../../shared/icons.js";
import { setPhrase } from "../language/language.js";

const SAVE_STATE_ICONS = { saving: "more", saved: "check", failed: "warning" };

/** @param {Workbench} workbench */
export function setUpSaveState(workbench) {
  const indicator = byId("save-state");
  /** @type {(event: Event) => void} */
  const confirmLeaving = (event) => event.preventDefault();

  workbench.on("frame", ({ status: { saveState, hasUnsavedEdits } }) => {
    if (hasUnsavedEdits) addEventListener("beforeunload", confirmLeaving);
    else removeEventListener("beforeunload", confirmLeaving);
    if (indicator.dataset.state === saveState) return;
    indicator.dataset.state = saveState;
    indicator.hidden = saveState === "unedited";
    if (saveState !== "unedited") {
      setPhrase(indicator, "text", `saveState.${saveState}`);
      setIcon(indicator, SAVE_STATE_ICONS[saveState]);
    }
  });
}
