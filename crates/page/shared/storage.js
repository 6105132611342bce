// Small settings in `localStorage` and `sessionStorage`. If the browser forbids storage or has no
// space left, nothing is stored and nothing fails.

/** @typedef {"localStorage" | "sessionStorage"} StorageArea */

/**
 * @param {StorageArea} area
 * @param {string} key
 */
export function readStored(area, key) {
  try {
    return window[area].getItem(`lifeloom.${key}`);
  } catch {
    return null;
  }
}

/**
 * @param {StorageArea} area
 * @param {string} key
 * @param {string} value
 */
export function writeStored(area, key, value) {
  try {
    window[area].setItem(`lifeloom.${key}`, value);
  } catch {
    // The setting then lasts only until the page is closed.
  }
}
