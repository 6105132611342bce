// Finds which release the static site has now. A cached page or script may name an earlier one,
// whose folder a deployment has removed.

/** @param {string} text A URL or a page. Returns the first release's folder that it names. */
export function releaseIn(text) {
  return /\brelease-[0-9a-f]{12}\b/.exec(text)?.[0];
}

/**
 * The folder of the current release, or nothing if the site cannot be read.
 * @param {URL | string} site The site's folder, or one of its pages.
 */
export async function fetchCurrentRelease(site) {
  try {
    const response = await fetch(new URL("index.html", site), { cache: "no-cache" });
    return releaseIn(await response.text());
  } catch {
    return undefined;
  }
}
