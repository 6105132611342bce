// The symmetries that a soup can have, with their names.

/** @type {[import("../../shared/protocol.js").Symmetry, import("../language/language.js").Phrase][]} */
export const SYMMETRIES = [
  ["none", "noSymmetry"],
  ["halfTurn", "halfTurn"],
  ["quarterTurn", "quarterTurn"],
  ["mirror", "mirror"],
  ["twoMirrors", "twoMirrors"],
  ["square", "fullSymmetry"],
];
