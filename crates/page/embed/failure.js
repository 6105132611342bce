// Works out why a board could not start. Browsers tell a script little, so this collects evidence.

import { SITE_URL } from "./site-url.js";

/** @import { Message } from "./ui.js" */

/** What the page's Content-Security-Policy has refused of the site. */
const refused = { engine: false, frame: false };
let onFrameRefused = () => {};
/** @type {Promise<void>} Resolves if the page's policy refuses a frame of the site. */
export const frameRefusal = new Promise((resolve) => (onFrameRefused = resolve));

/** Call this before anything is fetched. A second call adds nothing. */
export function watchPolicy() {
  document.addEventListener("securitypolicyviolation", onViolation, true);
}

/** @param {SecurityPolicyViolationEvent} violation */
function onViolation({ disposition, blockedURI, effectiveDirective }) {
  const isOurs = blockedURI.startsWith(SITE_URL.origin) || blockedURI === "blob";
  if (disposition !== "enforce" || !isOurs) return;
  refused[effectiveDirective === "frame-src" ? "frame" : "engine"] = true;
  if (refused.frame) onFrameRefused();
}

/**
 * The page hears of a violation inside the worker only by the text of its error.
 * @param {string} error
 */
export function noteWorkerError(error) {
  refused.engine ||= /\bCSP\b|content.security.policy/i.test(error);
}

/**
 * The message for a board that runs neither in its page nor in a frame.
 * @returns {Promise<Message>}
 */
export async function explainFailure() {
  const lacksCors = !(await canFetch("cors")) && (await canFetch("no-cors"));
  if (!lacksCors && !refused.engine) {
    return { text: (strings) => strings.notLoaded, canRetry: true };
  }
  const cause = !lacksCors ? "policy" : refused.frame ? "noCorsAndPolicy" : "noCorsAndNoFrame";
  return { text: (strings) => strings.blocked, cause: (strings) => strings[cause] };
}

/** @param {RequestMode} mode */
async function canFetch(mode) {
  const request = fetch(new URL("icon.svg", SITE_URL), { mode, cache: "no-store" });
  return Boolean(await request.catch(() => false));
}
