// Forms, and the fields that several dialogs share.

import { worded } from "./labels.js";
import { make } from "../../shared/dom.js";

/** @import { Phrase } from "../language/language.js" */

/**
 * The browser's own checks are off, since they speak its language and not the page's.
 * @param {() => unknown} submit
 * @param {Node[]} children
 */
export function form(submit, ...children) {
  const element = make("form", { novalidate: "" }, ...children);
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
  return element;
}

/** @param {Node[]} buttons */
export function actions(...buttons) {
  return make("div", { class: "actions" }, ...buttons);
}

/**
 * Radio buttons, each with a line about it. The first is chosen.
 * @template {string} T
 * @param {Phrase} legend
 * @param {{ value: T, name: Phrase, about: Phrase }[]} options
 */
export function radios(legend, options) {
  const inputs = options.map(({ value }) => make("input", { type: "radio", name: legend, value }));
  inputs[0].checked = true;
  const labels = options.map(({ name, about }, index) => {
    const label = worded("label", name, { class: "choice", "data-about": about });
    label.prepend(inputs[index]);
    return label;
  });
  return {
    element: make(
      "fieldset",
      {},
      worded("legend", legend),
      make("div", { class: "choices" }, ...labels),
    ),
    chosen: () => options[inputs.findIndex((input) => input.checked)].value,
  };
}

/**
 * A Chinese keyboard may type full-width digits and commas.
 * @param {string} text
 */
export function narrowed(text) {
  return text.replace(/[！-～]/g, (wide) => wide.normalize("NFKC"));
}
