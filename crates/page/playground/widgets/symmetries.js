// The symmetries that Random fill and the soup search offer, each with the phrase that names it.

/** @type {[import("../../shared/protocol.js").Symmetry, Phrase][]} */
export const SYMMETRIES = [
  ["none", "noSymmetry"],
  ["halfTurn", "halfTurn"],
  ["quarterTurn", "quarterTurn"],
  ["mirror", "mirror"],
  ["twoMirrors", "twoMirrors"],
  ["square", "fullSymmetry"],
];
