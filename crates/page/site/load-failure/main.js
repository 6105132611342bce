// The site's `load-failure.js`, which acts when a page's own script or stylesheet does not arrive:
// it finds the current release, or else shows message.html.
//
// It lies outside the release's folder, so a page of any earlier release may load it.

import { releaseIn } from "../../shared/current-release.js";
import { reloadIfOutdated } from "./outdated-page.js";

/** These do not depend on the page's stylesheet, which may be what failed. */
const MESSAGE_STYLE = `position: fixed; inset: 0; visibility: visible; display: grid; gap: 16px;
  place-content: center; padding: 24px; background: Canvas; color: CanvasText; z-index: 9;
  font: 16px / 1.5 system-ui, sans-serif; text-align: center; text-wrap: balance`;

/** @type {Promise<boolean> | undefined} Set at the first failure. */
let isReloading;

addEventListener(
  "error",
  ({ target }) => {
    if (!(target instanceof Element)) return;
    const release = releaseIn(target.getAttribute("src") ?? target.getAttribute("href") ?? "");
    if (release) isReloading ??= reloadIfOutdated(release);
  },
  true,
);

addEventListener("load", async () => {
  const message = document.getElementById("load-failure");
  if (!message || !isReloading || (await isReloading)) return message?.remove();
  document.body.style.cssText = "visibility: hidden; overflow: hidden";
  message.style.cssText = MESSAGE_STYLE;
  for (const link of message.querySelectorAll("a")) {
    // The link alone would drop the fragment, which may hold a board.
    link.addEventListener("click", (event) => {
      event.preventDefault();
      location.reload();
    });
  }
});
