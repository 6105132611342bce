// The buttons of the toolbox, the selection bar and the paste bar: an icon above a label.

import { makeText } from "../widgets/labels.js";

/** @type {[import("../../shared/protocol.js").Turn, key: string][]} */
const TRANSFORMS = [
  ["anticlockwise", "<"],
  ["clockwise", ">"],
  ["flipX", "X"],
  ["flipY", "Y"],
];

/**
 * @param {Phrase} phrase
 * @param {{ icon?: string, key?: string, id?: string }} options The key is for its tooltip.
 * @param {() => unknown} [action]
 */
export function makeToolButton(phrase, { icon, key, id }, action) {
  const button = makeText("button", phrase, {
    type: "button",
    class: "stacked",
    ...(icon && { "data-icon": icon }),
    ...(key && { "data-key": key }),
    ...(id && { id }),
  });
  if (action) button.addEventListener("click", () => action());
  return button;
}

/**
 * The rotate and flip buttons, which the selection bar and the paste bar both have.
 * @param {Workbench} workbench
 */
export function makeTransformButtons(workbench) {
  return TRANSFORMS.map(([turn, key]) =>
    makeToolButton(turn, { icon: turn, key }, () => workbench.send({ type: "transform", turn })),
  );
}
