// The user's choice of language, which the playground and the tour share.

import { readStored, writeStored } from "./storage.js";
import { setUrlParameter, urlParameter } from "./url.js";

/** Decided by the URL's `lang`, or else the saved choice, or else the browser's language. */
export function prefersChinese() {
  const language =
    urlParameter("lang") ?? readStored("localStorage", "language") ?? navigator.language;
  return language.toLowerCase().startsWith("zh");
}

/** @param {boolean} chinese */
export function saveLanguageChoice(chinese) {
  const code = chinese ? "zh" : "en";
  writeStored("localStorage", "language", code);
  if (urlParameter("lang")) setUrlParameter("lang", code);
}
