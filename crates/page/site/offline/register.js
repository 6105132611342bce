// Registers the service worker that makes the site work offline, and watches for a newer release.

import { cacheName } from "./cache-names.js";

/**
 * Does nothing where the browser has no service workers: they need HTTPS or localhost.
 * @param {Promise<unknown>} [firstScreen] Caching waits for this, to leave it the bandwidth.
 * @param {() => void} [onNewRelease] Called when a reload would bring a newer release.
 */
export async function registerServiceWorker(firstScreen, onNewRelease) {
  try {
    // This lock stops the service worker from deleting the cache of the release in use.
    const forever = () => new Promise(() => {});
    navigator.locks.request(cacheName(RELEASE), { mode: "shared" }, forever).catch(() => {});
    await firstScreen;
    const registration = await navigator.serviceWorker.register("service-worker.js");
    const checkForUpdate = async () => {
      if (!document.hidden && (await isOutdated(registration))) onNewRelease?.();
    };
    // Browsers check for updates on navigation, and an installed app may go weeks without one.
    document.addEventListener("visibilitychange", () => checkForUpdate().catch(() => {}));
    await checkForUpdate();
  } catch {
    // The site still works, but not offline.
  }
}

/** @param {ServiceWorkerRegistration} registration */
async function isOutdated(registration) {
  await registration.update();
  const { installing } = registration;
  if (installing) await new Promise((resolve) => (installing.onstatechange = resolve));
  const page = await caches.match("index.html", {
    cacheName: cacheName("pages"),
    ignoreVary: true,
  });
  return page !== undefined && !(await page.text()).includes(RELEASE);
}
