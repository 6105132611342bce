// Keeps a rule's own colours visible. They were chosen for the rule's background, but are painted
// on the theme's board.

/** @typedef {number[]} Rgb Three channels, from 0 to 255. */

/** The least contrast ratio between a state and the board. */
const MIN_CONTRAST = 1.7;
/** A colour whose channels differ by less than this is white, grey or black. */
const MAX_GREY_SPREAD = 32;
const STEPS = 64;

/**
 * The colour itself if it shows on the board, and otherwise a darker or a lighter one of its hue. A
 * grey has no hue to be known by, so it regains all the contrast that it had: white becomes black.
 * @param {Rgb} board
 * @param {Rgb} colour
 * @param {Rgb} background The one that the colour was chosen for.
 */
export function visibleOn(board, colour, background) {
  if (contrast(colour, board) >= MIN_CONTRAST) return colour;
  const isGrey = Math.max(...colour) - Math.min(...colour) < MAX_GREY_SPREAD;
  const wanted = Math.max(MIN_CONTRAST, isGrey ? contrast(colour, background) : 0);
  const end = luminance(board) > 0.18 ? 0 : 255;
  let moved = colour;
  for (let step = 1; step <= STEPS && contrast(moved, board) < wanted; step++) {
    moved = colour.map((channel) => Math.round(channel + ((end - channel) * step) / STEPS));
  }
  return moved;
}

/**
 * The ratio of WCAG, from 1 to 21.
 * @param {Rgb} first
 * @param {Rgb} second
 */
function contrast(first, second) {
  const ratio = (luminance(first) + 0.05) / (luminance(second) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

/** @param {Rgb} colour */
function luminance(colour) {
  const [red, green, blue] = colour
    .map((channel) => channel / 255)
    .map((share) => (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}
