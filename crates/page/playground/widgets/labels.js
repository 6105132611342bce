// The parts that dialogs and bars are made of. Their words follow the language.

import { make } from "../../shared/dom.js";
import { setPhrase } from "../language/language.js";
import { setIcon } from "../../shared/icons.js";

/** @import { Phrase } from "../language/language.js" */

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Phrase} phrase
 * @param {Record<string, string>} [attributes]
 */
export function worded(tag, phrase, attributes = {}) {
  const element = make(tag, attributes);
  setPhrase(element, "text", phrase);
  if (attributes["data-icon"]) setIcon(element, attributes["data-icon"]);
  return element;
}

/**
 * An element whose words are its accessible name, and are not shown.
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Phrase} phrase
 * @param {Record<string, string>} [attributes]
 * @param {Node[]} children
 */
export function named(tag, phrase, attributes = {}, ...children) {
  const element = make(tag, attributes, ...children);
  setPhrase(element, "label", phrase);
  if (attributes["data-icon"]) setIcon(element, attributes["data-icon"]);
  return element;
}

/**
 * @param {Phrase} phrase
 * @param {() => unknown} action
 * @param {Record<string, string>} [attributes]
 */
export function button(phrase, action, attributes = {}) {
  const element = worded("button", phrase, { type: "button", ...attributes });
  element.addEventListener("click", () => action());
  return element;
}

/** The attributes of a field for a notation, which a phone must not correct. */
export const VERBATIM = {
  autocomplete: "off",
  autocapitalize: "off",
  autocorrect: "off",
  spellcheck: "false",
};
