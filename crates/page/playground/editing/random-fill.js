// Random fill: a soup in the selection, of a chosen density and symmetry. The flyout stays open, so
// that one soup can be tried after another.

import { button, worded } from "../widgets/labels.js";
import { SYMMETRIES } from "../widgets/symmetries.js";
import { make, setText } from "../../shared/dom.js";
import { makeFlyout } from "../widgets/flyout.js";
import { tile } from "./tool-buttons.js";

/** @import { Symmetry } from "../../shared/protocol.js" */

/**
 * @param {import("../../shared/workbench.js").Workbench} workbench
 * @returns {[opener: HTMLElement, flyout: HTMLElement]}
 */
export function makeFill(workbench) {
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
    const label = worded("label", phrase, { class: "option" });
    label.prepend(radio);
    return label;
  });
  const fill = () =>
    workbench.send({ type: "fill", percent: density.valueAsNumber, symmetry, seed: null });

  const opener = tile("randomFill", { icon: "random", key: "Shift+5" });
  const flyout = makeFlyout(
    opener,
    "randomFill",
    make("fieldset", {}, worded("legend", "symmetry"), ...options),
    make("p", {}, worded("label", "density", { for: "density" }), percent),
    density,
    button("fill", fill, { id: "fill-button", class: "primary" }),
  );
  return [opener, flyout];
}
