// Keeps the whole site in caches, and serves it from there.
//
// Each release's folder has its own cache, and one more cache holds the HTML pages of the newest. A
// new release is fetched in the background, and its pages are cached only when all its files have
// arrived. From then on a reload gets the new release, even if the old service worker is still
// active, as it may be for minutes.
//
// Each tab holds a Web Lock named after its release's cache, and a locked cache is not deleted.
// Boards are in IndexedDB, which this file does not touch.

import { cacheName } from "./cache-names.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

worker.oninstall = (event) => event.waitUntil(fetchRelease().then(() => worker.skipWaiting()));
worker.onactivate = (event) => event.waitUntil(worker.clients.claim());
// A page sends a message to the newest service worker at each visit.
worker.onmessage = (event) => event.waitUntil(refill());

worker.onfetch = (event) => {
  const [url] = event.request.url.split(/[?#]/);
  if (event.request.method !== "GET" || !url.startsWith(scope)) return;
  const path = url.slice(scope.length) || "index.html";
  event.respondWith(findCached(path).then((found) => found ?? fetch(event.request)));
};

/** @param {string} path */
function findCached(path) {
  const options = { cacheName: cacheNameForPath(path), ignoreVary: true };
  return caches.match(scope + path, options).catch(() => undefined);
}

/** @param {string} path */
function cacheNameForPath(path) {
  return cacheName(/^release-\w+(?=\/)/.exec(path)?.[0] ?? "pages");
}

/** Fetches the release again if the user, or another site of this origin, has cleared any of it. */
async function refill() {
  const found = await Promise.all(Object.keys(FILES).map(findCached));
  // If this fails, the next visit tries again.
  if (found.includes(undefined)) await fetchRelease().catch(() => {});
}

async function fetchRelease() {
  const paths = Object.keys(FILES);
  // Try the HTTP cache first, and bypass it if its copy is corrupt or from another release.
  const responses = await Promise.all(
    paths.map((path) => fetchFile(path, "default").catch(() => fetchFile(path, "reload"))),
  );
  for (const name of [cacheName(RELEASE), cacheName("pages")]) {
    const cache = await caches.open(name);
    await Promise.all(
      paths.map((path, at) => cacheNameForPath(path) === name && cache.put(path, responses[at])),
    );
  }
  await dropUnusedReleases();
}

/**
 * Fails if the server gives another release's file, as it may in the middle of an upload.
 * @param {string} path
 * @param {RequestCache} cache
 */
async function fetchFile(path, cache) {
  // Some hosts inject markup into HTML, so a page is checked by its release name and not by hash.
  const isPage = path.endsWith(".html");
  const response = await fetch(path, { cache, integrity: isPage ? "" : FILES[path] });
  if (!response.ok || (isPage && !(await response.clone().text()).includes(RELEASE))) {
    throw new Error(`${path} is not of ${RELEASE}`);
  }
  // A response that came by a redirect, as from `index.html` to `./`, cannot answer a navigation.
  return new Response(await response.blob(), { headers: response.headers });
}

async function dropUnusedReleases() {
  const { held = [] } = await navigator.locks.query();
  const inUse = new Set([cacheName(RELEASE), ...held.map(({ name }) => name)]);
  for (const name of await caches.keys()) {
    if (name.startsWith(cacheName("release-")) && !inUse.has(name)) await caches.delete(name);
  }
}
