// Chooses the language, and puts its strings into the page.
//
// An element names its strings: `data-text` is its content, `data-about` a second line of it, and
// `data-label` its accessible name. `data-key` adds a shortcut to its tooltip.

import { all, byId, onClick, setText } from "../../shared/dom.js";
import { rememberChoice, wantsChinese } from "../../shared/language-choice.js";
import { en } from "./en.js";
import { zh } from "./zh.js";

/** @typedef {keyof typeof en} Phrase */

const BLANK = /\{(\w+)(?::([^|}]*)\|([^}]*))?\}/g;
const CONTROL_KEY = /Mac|iPhone|iPad/.test(navigator.userAgent) ? "⌘" : "Ctrl";

let chinese = wantsChinese();

/** @type {(() => void)[]} */
const listeners = [];

/**
 * @param {Phrase} phrase
 * @param {Record<string, string | number>} [values]
 */
export function say(phrase, values = {}) {
  return inLanguage({ en, zh })[phrase].replace(BLANK, (_, name, one, many) => {
    const value = String(values[name]);
    return one === undefined ? value : value === "1" ? one : many;
  });
}

/**
 * @template T
 * @param {{ en: T, zh: T }} both
 */
export function inLanguage(both) {
  return chinese ? both.zh : both.en;
}

/** @param {() => void} listener Rewrites the strings that have values filled in. */
export function onLanguageChange(listener) {
  listeners.push(listener);
}

/**
 * Gives an element other words, in this language and the next.
 * @param {HTMLElement} element
 * @param {"text" | "label"} part
 * @param {Phrase} phrase
 */
export function setPhrase(element, part, phrase) {
  if (element.dataset[part] === phrase) return;
  element.dataset[part] = phrase;
  translate(element);
}

export function setUpLanguage() {
  translatePage();
  onClick("language", () => {
    chinese = !chinese;
    rememberChoice(chinese);
    translatePage();
    for (const listener of listeners) listener();
  });
}

function translatePage() {
  document.documentElement.lang = chinese ? "zh-CN" : "en";
  byId("language").lang = chinese ? "en" : "zh-CN";
  document.title = say("title");
  all("[data-text], [data-label]").forEach(translate);
}

/** @param {HTMLElement} element */
function translate(element) {
  const { text, about, label } = /** @type {Partial<Record<string, Phrase>>} */ (element.dataset);
  if (text) setText(child(element, "span"), say(text));
  if (about) setText(child(element, "small"), say(about));
  if (label) element.ariaLabel = say(label);
  const name = text ?? label;
  const key = element.dataset.key?.replace("Ctrl", CONTROL_KEY);
  if (name && key) element.title = `${say(name)} (${key})`;
}

/**
 * @param {HTMLElement} parent
 * @param {"span" | "small"} tag
 */
function child(parent, tag) {
  return parent.querySelector(tag) ?? parent.appendChild(document.createElement(tag));
}
