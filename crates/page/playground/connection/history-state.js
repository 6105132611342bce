// The ids of this tab and of its board. They are kept in `history.state`, so that Reload and Back
// return to the same board.

import { urlParameter } from "../../shared/url.js";

/** @type {{ tab?: string, board?: string }} */
export const historyState = asksForNewBoard() ? {} : { ...history.state };

/** @param {typeof historyState} changes */
export function updateHistoryState(changes) {
  history.replaceState(Object.assign(historyState, changes), "");
}

/**
 * Whether the user has navigated to a URL that names a board. That always opens a new board, even
 * if it is the URL that was already showing.
 */
function asksForNewBoard() {
  const [load] = performance.getEntriesByType("navigation");
  const opened = load instanceof PerformanceNavigationTiming && load.type === "navigate";
  return (
    opened && (location.hash !== "" || (urlParameter("preset") ?? urlParameter("pattern")) !== null)
  );
}
