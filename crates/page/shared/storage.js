// What the page remembers between loads: its address, its history entry, and small settings. A
// browser may forbid storage or have none left, and then the page simply forgets.

/** @typedef {"localStorage" | "sessionStorage"} Store */

/**
 * @param {Store} store
 * @param {string} key
 * @returns {string | null}
 */
export function recall(store, key) {
  try {
    return window[store].getItem(`lifeloom.${key}`);
  } catch {
    return null;
  }
}

/**
 * @param {Store} store
 * @param {string} key
 * @param {string} value
 */
export function remember(store, key, value) {
  try {
    window[store].setItem(`lifeloom.${key}`, value);
  } catch {
    // Forgotten.
  }
}

/** @param {string} name */
export function parameter(name) {
  return new URLSearchParams(location.search).get(name);
}

/**
 * @param {string} name
 * @param {string | null} value Null removes the parameter from the address.
 */
export function setParameter(name, value) {
  if (parameter(name) === value) return;
  const address = new URL(location.href);
  if (value === null) address.searchParams.delete(name);
  else address.searchParams.set(name, value);
  history.replaceState(history.state, "", address);
}

/** Takes the fragment, which is a shared link, out of the address. */
export function dropFragment() {
  if (location.hash) history.replaceState(history.state, "", location.href.split("#")[0]);
}

/**
 * The ids of the tab and of its board live in the history entry, where Reload and Back find them.
 * @type {{ tab?: string, board?: string }}
 */
export const visit = asksForNewBoard() ? {} : { ...history.state };

/** @param {typeof visit} changes */
export function updateVisit(changes) {
  history.replaceState(Object.assign(visit, changes), "");
}

/** Opening a board's address always means a new board, even if it is the address already showing. */
function asksForNewBoard() {
  const [load] = performance.getEntriesByType("navigation");
  const opened = load instanceof PerformanceNavigationTiming && load.type === "navigate";
  return opened && (location.hash !== "" || (parameter("preset") ?? parameter("pattern")) !== null);
}
