// Replaces a cached page whose release is no longer on the server.

import { fetchCurrentRelease } from "../../shared/current-release.js";

/**
 * Reloads the page if the site has another release now, and resolves to whether it does so.
 * @param {string} release The page's own.
 */
export async function reloadIfOutdated(release) {
  // A server that is halfway through a deployment must not make the page reload for ever.
  const [load] = performance.getEntriesByType("navigation");
  if (load instanceof PerformanceNavigationTiming && load.type === "reload") return false;
  const current = await fetchCurrentRelease(location.href);
  if (!current || current === release) return false;
  location.reload();
  return true;
}
