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
 * A group of radio buttons, each with a line of description. The first is checked.
 * @template {string} T
 * @param {Phrase} legend
 * @param {{ value: T, name: Phrase, about: Phrase }[]} options
 */
export function makeRadios(legend, options) {
  const inputs = options.map(({ value }) => make("input", { type: "radio", name: legend, value }));
  inputs[0].checked = true;
  const labels = options.map(({ name, about }, index) => {
    const label = makeText("label", name, { class: "choice", "data-about": about });
    label.prepend(inputs[index]);
    return label;
  });
  return {
    element: make(
      "fieldset",
      {},
      makeText("legend", legend),
      make("div", { class: "choices" }, ...labels),
    ),
    chosen: () => options[inputs.findIndex((input) => input.checked)].value,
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
