// Asks the browser not to clear the site's storage when it is short of space.

/**
 * Firefox prompts the user, so the request waits until a board has been saved.
 * @param {import("../../shared/workbench.js").Workbench} workbench
 */
export function requestPersistentStorage(workbench) {
  let hasAsked = false;
  workbench.on("frame", ({ status }) => {
    if (hasAsked || status.saveState !== "saved") return;
    hasAsked = true;
    // A page that is served by plain HTTP cannot ask.
    navigator.storage?.persist().catch(() => {});
  });
}
