// The Soup search button. The panel's code is loaded when it is first opened.

import { addPanel } from "../widgets/side-panel.js";

/** @param {Workbench} workbench */
export function setUpSoupSearch(workbench) {
  /** @type {Promise<void> | undefined} */
  let loading;
  addPanel("search", () => {
    loading ??= import("./soup-search.js").then(({ fillSearchPanel }) =>
      fillSearchPanel(workbench),
    );
  });
}
