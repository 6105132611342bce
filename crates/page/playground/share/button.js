// Fetches the Share dialog when it is first opened, so that the first screen does without it.

import { showNotice } from "../notices/banner.js";
import { onClick } from "../../shared/dom.js";
import { say } from "../language/language.js";

/** @import { Workbench } from "../../shared/workbench.js" */
/** @import { Stage } from "../stage/stage.js" */
/** @import { Site } from "./public-site.js" */

/**
 * @param {Workbench} workbench
 * @param {Stage} stage
 * @param {Site} site
 */
export function setUpShare(workbench, stage, site) {
  /** @type {(() => void) | undefined} */
  let open;
  onClick("share-button", async () => {
    const dialog = await import("./dialog.js").catch(() => showNotice(() => say("shareMissing")));
    if (dialog) (open ??= dialog.makeShareDialog(workbench, stage, site))();
  });
}
