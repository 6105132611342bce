// Keeps the whole site in caches, and serves it from there.
//
// Each release's folder has a cache, and one more holds the pages that lead into the newest. A new
// release is fetched in the background, and its pages go in only when all of it has arrived. From
// that moment a reload gets it, whichever worker answers: a browser may take minutes to change them.
//
// A tab holds a lock with the name of its release's cache, which keeps that cache. Boards are in
// IndexedDB, which nothing here touches.

import { cacheOf } from "./cache-names.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

worker.oninstall = (event) => event.waitUntil(fetchRelease().then(() => worker.skipWaiting()));
worker.onactivate = (event) => event.waitUntil(worker.clients.claim());

worker.onfetch = (event) => {
  const [address] = event.request.url.split(/[?#]/);
  if (event.request.method !== "GET" || !address.startsWith(scope)) return;
  const path = address.slice(scope.length) || "index.html";
  const kept = caches.match(scope + path, { cacheName: cacheFor(path), ignoreVary: true });
  event.respondWith(kept.catch(() => undefined).then((found) => found ?? fetch(event.request)));
};

/** @param {string} path */
function cacheFor(path) {
  return cacheOf(/^release-\w+(?=\/)/.exec(path)?.[0] ?? "pages");
}

async function fetchRelease() {
  const paths = Object.keys(FILES);
  // The browser may have a file already, but also another release's, or a bad copy.
  const responses = await Promise.all(
    paths.map((path) => fetchFile(path, "default").catch(() => fetchFile(path, "reload"))),
  );
  for (const name of [cacheOf(RELEASE), cacheOf("pages")]) {
    const cache = await caches.open(name);
    await Promise.all(
      paths.map((path, at) => cacheFor(path) === name && cache.put(path, responses[at])),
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
  // Some hosts add to every page, so a page is known by the release that it names.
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
  const inUse = new Set([cacheOf(RELEASE), ...held.map(({ name }) => name)]);
  for (const name of await caches.keys()) {
    if (name.startsWith(cacheOf("release-")) && !inUse.has(name)) await caches.delete(name);
  }
}
