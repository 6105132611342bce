// Which language the user wants, on every page of the site.

import { parameter, recall, remember, setParameter } from "./storage.js";

/** By the address, or else by the last choice, or else by the browser. */
export function wantsChinese() {
  const asked = parameter("lang") ?? recall("localStorage", "language") ?? navigator.language;
  return asked.toLowerCase().startsWith("zh");
}

/** @param {boolean} chinese */
export function rememberChoice(chinese) {
  const code = chinese ? "zh" : "en";
  remember("localStorage", "language", code);
  if (parameter("lang")) setParameter("lang", code);
}
