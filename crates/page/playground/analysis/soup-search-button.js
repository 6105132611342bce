// Fetches the soup search when its panel is first opened, so that the first screen does without it.

import { addPanel } from "../widgets/side-panel.js";

/** @param {import("../../shared/workbench.js").Workbench} workbench */
export function setUpSearch(workbench) {
  /** @type {Promise<void> | undefined} */
  let filling;
  addPanel("search", () => {
    filling ??= import("./soup-search.js").then(({ fillSearchPanel }) => fillSearchPanel(workbench));
  });
}
