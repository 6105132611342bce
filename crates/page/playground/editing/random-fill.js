// Random fill: a soup in the selection, of a chosen density and symmetry. The flyout stays open, so
// that one soup can be tried after another.

import { make, setText } from "../../shared/dom.js";
import { makeFlyout } from "../widgets/flyout.js";
import { makeButton, makeText } from "../widgets/labels.js";
import { SYMMETRIES } from "../widgets/symmetries.js";
import { makeToolButton } from "./tool-buttons.js";

/** @import { Symmetry } from "../../shared/protocol.js" */

/**
 * @param {Workbench} workbench
 * @returns {[opener: HTMLElement, flyout: HTMLElement]}
 */
export function makeRandomFill(workbench) {
  /** @type {Symmetry} */
  let symmetry = "none";
  const density = make("input", {
    id: "density",
    type: "range",
    min: "1",
    max: "100",
    value: "50",
  });
  const percent = make("span", { "aria-hidden": "true" });
  const showDensity = () => setText(percent, (density.ariaValueText = `${density.value}%`));
  density.addEventListener("input", showDensity);
  showDensity();

  const options = SYMMETRIES.map(([value, phrase]) => {
    const radio = make("input", { type: "radio", name: "symmetry" });
    radio.checked = value === symmetry;
    radio.addEventListener("change", () => (symmetry = value));
    const label = makeText("label", phrase, { class: "option" });
    label.prepend(radio);
    return label;
  });
  const fill = () =>
    workbench.send({ type: "fill", percent: density.valueAsNumber, symmetry, seed: null });

  const opener = makeToolButton("randomFill", { icon: "random", key: "Shift+5" });
  const flyout = makeFlyout(
    opener,
    "randomFill",
    make("fieldset", {}, makeText("legend", "symmetry"), ...options),
    make("p", {}, makeText("label", "density", { for: "density" }), percent),
    density,
    makeButton("fill", fill, { id: "fill-button", class: "primary" }),
  );
  return [opener, flyout];
}
