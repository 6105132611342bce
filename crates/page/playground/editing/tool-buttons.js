// The buttons of the tools and their bars: an icon over a label.

import { worded } from "../widgets/labels.js";

/** @import { Phrase } from "../language/language.js" */

/** @type {[import("../../shared/protocol.js").Turn, key: string][]} */
const TURNS = [
  ["anticlockwise", "<"],
  ["clockwise", ">"],
  ["flipX", "X"],
  ["flipY", "Y"],
];

/**
 * @param {Phrase} phrase
 * @param {{ icon?: string, key?: string, id?: string }} looks The key is for its tooltip.
 * @param {() => unknown} [action]
 */
export function tile(phrase, { icon, key, id }, action) {
  const button = worded("button", phrase, {
    type: "button",
    class: "tile",
    ...(icon && { "data-icon": icon }),
    ...(key && { "data-key": key }),
    ...(id && { id }),
  });
  if (action) button.addEventListener("click", () => action());
  return button;
}

/**
 * The selection's bar and the paste's both have these.
 * @param {import("../../shared/workbench.js").Workbench} workbench
 */
export function makeTurnTiles(workbench) {
  return TURNS.map(([turn, key]) =>
    tile(turn, { icon: turn, key }, () => workbench.send({ type: "transform", turn })),
  );
}
