// Forms, and the fields that several dialogs share.

import { make } from "../../shared/dom.js";
import { makeText } from "./labels.js";

/**
 * A form that calls `submit`. Native validation is off, because its messages would be in the
 * browser's language and not the page's.
 * @param {() => unknown} submit
 * @param {Node[]} children
 */
export function makeForm(submit, ...children) {
  const element = make("form", { novalidate: "" }, ...children);
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
  return element;
}

/**
 * The row of buttons at the bottom of a dialog.
 * @param {Node[]} buttons
 */
export function makeActions(...buttons) {
  return make("div", { class: "actions" }, ...buttons);
}

/**
 * A group of radio buttons, of which the first is checked. Each is named by the phrase
 * `<legend>.<value>`, and described by `<legend>.<value>.about`.
 * @template {string} T
 * @param {"edges" | "format"} legend
 * @param {T[]} values
 */
export function makeRadios(legend, values) {
  const inputs = values.map((value) => make("input", { type: "radio", name: legend, value }));
  inputs[0].checked = true;
  const labels = inputs.map((input) => {
    const name = /** @type {Phrase} */ (`${legend}.${input.value}`);
    const label = makeText("label", name, { class: "choice", "data-about": `${name}.about` });
    label.prepend(input);
    return label;
  });
  const choices = make("div", { class: "choices" }, ...labels);
  return {
    element: make("fieldset", {}, makeText("legend", legend), choices),
    chosen: () => values[inputs.findIndex((input) => input.checked)],
  };
}

/**
 * Converts the full-width digits and punctuation that a Chinese keyboard may type to ASCII.
 * @param {string} text
 */
export function toHalfWidth(text) {
  return text.replace(/[！-～]/g, (wide) => wide.normalize("NFKC"));
}

/** Attributes for a text field that holds code, such as a rule, which a phone must not correct. */
export const NO_AUTOCORRECT = {
  autocomplete: "off",
  autocapitalize: "off",
  autocorrect: "off",
  spellcheck: "false",
};
