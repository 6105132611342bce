// Reads and changes the page's URL, without navigating or adding a history entry.

/** @param {string} name */
export function urlParameter(name) {
  return new URLSearchParams(location.search).get(name);
}

/**
 * @param {string} name
 * @param {string | null} value Null removes the parameter.
 */
export function setUrlParameter(name, value) {
  if (urlParameter(name) === value) return;
  const address = new URL(location.href);
  if (value === null) address.searchParams.delete(name);
  else address.searchParams.set(name, value);
  history.replaceState(history.state, "", address);
}

/** Removes the URL's fragment, which holds a share link. */
export function removeFragment() {
  if (location.hash) history.replaceState(history.state, "", location.href.split("#")[0]);
}
