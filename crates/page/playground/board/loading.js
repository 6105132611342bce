// Until the first board is painted, the page says "Loading…" and its bars are visible but disabled.
// index.html starts them as `inert`, and layout.css dims them until the body has `data-ready`.

import { byId, queryAll } from "../../shared/dom.js";

/**
 * @param {Workbench} workbench
 * @param {Stage} stage
 */
export function setUpLoading(workbench, stage) {
  const message = byId("loading");
  // A notice explains a failure, in place of this message.
  workbench.on("connection", (state) => (message.hidden ||= state !== "connected"));
  workbench.on("frame", () => {
    if (!stage.raster || document.body.hasAttribute("data-ready")) return;
    document.body.toggleAttribute("data-ready", true);
    message.hidden = true;
    for (const bar of queryAll("[inert]")) {
      bar.inert = false;
      bar.removeAttribute("aria-hidden");
    }
  });
}
