// The Soup search button. The panel's code is loaded when it is first opened.

import { byId } from "../../shared/dom.js";
import { loadPart } from "../notices/lazy-parts.js";
import { makeText } from "../widgets/labels.js";
import { addPanel, closePanels } from "../widgets/side-panel.js";

/** @param {Workbench} workbench */
export function setUpSoupSearch(workbench) {
  const panel = byId("search");
  const loading = makeText("p", "loading", { class: "muted" });
  addPanel("search", async (shown) => {
    if (!shown) return;
    if (!panel.hasChildNodes()) panel.append(loading);
    const part = await loadPart(() => import("./soup-search.js"));
    if (!loading.isConnected) return;
    if (part) part.fillSearchPanel(workbench);
    else if (!panel.hidden) closePanels();
  });
}
