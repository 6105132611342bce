// The names of the offline caches, which the pages and the service worker both use.

/**
 * Includes the site's URL, because other sites on the same origin share its caches and locks.
 * @param {string} part A release's folder, or "pages".
 */
export function cacheName(part) {
  return `lifeloom ${new URL(".", location.href)} ${part}`;
}
