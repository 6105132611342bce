// A page's side of working offline: see `service-worker.js`.

import { cacheOf } from "./cache-names.js";

/**
 * Has the site kept for use offline, where the browser allows that: by HTTPS or on localhost.
 * @param {Promise<unknown>} [firstScreen] It gets the network to itself.
 * @param {() => void} [onNewRelease] Called when a reload would bring a newer release.
 */
export async function keepOffline(firstScreen, onNewRelease) {
  try {
    const forever = () => new Promise(() => {});
    navigator.locks.request(cacheOf(RELEASE), { mode: "shared" }, forever).catch(() => {});
    await firstScreen;
    const registration = await navigator.serviceWorker.register("service-worker.js");
    const look = async () => {
      if (!document.hidden && (await isOutdated(registration))) onNewRelease?.();
    };
    // An installed app may go for weeks without a navigation, which is when browsers look.
    document.addEventListener("visibilitychange", () => look().catch(() => {}));
    await look();
  } catch {
    // The site then needs the network, as any other does.
  }
}

/** @param {ServiceWorkerRegistration} registration */
async function isOutdated(registration) {
  await registration.update();
  const { installing } = registration;
  if (installing) await new Promise((resolve) => (installing.onstatechange = resolve));
  const page = await caches.match("index.html", { cacheName: cacheOf("pages"), ignoreVary: true });
  return page !== undefined && !(await page.text()).includes(RELEASE);
}
