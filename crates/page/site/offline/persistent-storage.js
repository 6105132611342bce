// Asks the browser not to clear the site's storage when it is short of space.

/**
 * Firefox puts the question to the user, so it waits until they have work to lose.
 * @param {import("../../shared/workbench.js").Workbench} workbench
 */
export function askToPersist(workbench) {
  let hasAsked = false;
  workbench.on("frame", ({ status }) => {
    if (hasAsked || status.saveState !== "saved") return;
    hasAsked = true;
    // A page that is served by plain HTTP cannot ask.
    navigator.storage?.persist().catch(() => {});
  });
}
