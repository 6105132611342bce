// Registers the service worker that makes the site work offline, and watches for a newer release.

import { cacheName } from "./cache-names.js";

/**
 * Does nothing where the browser has no service workers: they need HTTPS or localhost.
 * @param {Promise<unknown>} firstScreen Caching waits for this, to leave it the bandwidth.
 * @param {() => void} [onNewRelease] Called when a reload would bring a newer release.
 */
export async function registerServiceWorker(firstScreen, onNewRelease) {
  // This lock stops the service worker from deleting the cache of the release in use.
  const forever = () => new Promise(() => {});
  navigator.locks?.request(cacheName(RELEASE), { mode: "shared" }, forever).catch(() => {});
  await firstScreen;

  async function check() {
    try {
      await updateCache();
      if (await isOutdated()) onNewRelease?.();
    } catch {
      // The site still works, but perhaps not offline.
    }
  }
  // Browsers check for updates on navigation, and an installed app may go weeks without one.
  document.addEventListener("visibilitychange", () => document.hidden || check());
  await check();
}

async function updateCache() {
  const registration = await navigator.serviceWorker.register("service-worker.js");
  await registration.update();
  const { installing } = registration;
  if (installing) await new Promise((resolve) => (installing.onstatechange = resolve));
  // A worker is installed only once, and its caches may have been cleared since.
  (registration.waiting ?? registration.active)?.postMessage("refill");
}

async function isOutdated() {
  const page = await caches.match("index.html", {
    cacheName: cacheName("pages"),
    ignoreVary: true,
  });
  return page !== undefined && !(await page.text()).includes(RELEASE);
}
