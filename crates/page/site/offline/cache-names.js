// The names that the pages and the service worker share.

/**
 * Other sites may share the origin, and so its caches and its locks.
 * @param {string} part A release's folder, or "pages".
 */
export function cacheOf(part) {
  return `lifeloom ${new URL(".", location.href)} ${part}`;
}
