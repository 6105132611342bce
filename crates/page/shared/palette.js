// The colour of everything that a pixel can show.
//
// An ink is an index into a palette: a pixel's own byte, PASTE plus a byte of the floating paste,
// TRAIL or CANCELLED. No two states differ by hue alone: the dying states of a Generations rule
// fade steadily towards the paper.

/** @import { RuleInfo } from "./protocol.js" */

export const PASTE = 256;
export const TRAIL = 512;
/** A cell that an xor paste would take away. */
export const XOR_ERASED = 513;

/** The share of ink in the emptiest pixel that holds a live cell: a lone glider must stay visible. */
const FAINTEST = 0.5;
/** Life is rarely denser than this, so the shades are spent below it. */
const DENSEST = 0.4;

/** The tokens for a history rule's states, from 2. */
const HISTORY = ["once-live", "marked-live", "marked-empty", "starting-cell", "wall"];

/** @typedef {number[]} Rgb */

/**
 * The same colours in two forms, by ink.
 * @typedef {{ css: string[], rgba: Uint32Array }} Palette
 */

export const darkScheme = matchMedia("(prefers-color-scheme: dark)");

/** @type {Map<string, string>} */
const tokens = new Map();
/** @type {{ key: string, palette: Palette }[]} The last one by state, and the last by density. */
const latest = [];

/**
 * A colour of the present theme, as `#rrggbb`. Asking the stylesheet costs a frame too much.
 * @param {string} name
 */
export function colour(name) {
  const key = `${darkScheme.matches} ${name}`;
  const value =
    tokens.get(key) ||
    getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
  tokens.set(key, value);
  return value;
}

/**
 * @param {RuleInfo} rule
 * @param {number} state
 */
export function isLive({ family }, state) {
  return family === "history" ? state % 2 === 1 : state === 1;
}

/**
 * The same object for as long as its colours hold.
 * @param {RuleInfo} rule
 * @param {"cell" | "stone"} kind
 * @param {boolean} [byDensity] Whether a pixel's byte is a density, and not a state.
 */
export function paletteOf(rule, kind, byDensity = false) {
  const key = [darkScheme.matches, rule.family, rule.states, kind].join();
  const slot = Number(byDensity);
  if (latest[slot]?.key !== key) latest[slot] = { key, palette: mixAll(rule, kind, byDensity) };
  return latest[slot].palette;
}

/**
 * @param {RuleInfo} rule
 * @param {"cell" | "stone"} kind
 * @param {boolean} byDensity
 * @returns {Palette}
 */
function mixAll(rule, kind, byDensity) {
  const [paper, live, paste] = ["board", kind, "paste"].map(rgb);
  const paletteIndices = Array.from({ length: TRAIL }, () => paper);
  for (let byte = 1; byte < PASTE; byte++) {
    if (byDensity) {
      const share = FAINTEST + (1 - FAINTEST) * Math.min(1, Math.sqrt(byte / 255 / DENSEST));
      paletteIndices[byte] = mix(paper, live, share);
      paletteIndices[PASTE + byte] = mix(paper, paste, share);
    } else {
      paletteIndices[byte] = ofState(rule, kind, byte);
      paletteIndices[PASTE + byte] = mix(paper, paste, isLive(rule, byte) ? 1 : 0.5);
    }
  }
  paletteIndices[TRAIL] = rgb(`${kind}-trail`);
  paletteIndices[XOR_ERASED] = mix(paper, paste, 0.25);
  const bytes = Uint8Array.from(paletteIndices.flatMap((ink) => [...ink, 255]));
  return {
    css: paletteIndices.map((ink) => `rgb(${ink.join(", ")})`),
    rgba: new Uint32Array(bytes.buffer),
  };
}

/**
 * @param {RuleInfo} rule
 * @param {"cell" | "stone"} kind
 * @param {number} state
 */
function ofState({ family, states }, kind, state) {
  if (state === 1 || state >= states) return rgb(kind);
  if (family === "history") return rgb(HISTORY[state - 2]);
  // A rule with one dying state gets a middling one.
  const age = states === 3 ? 0.3 : (state - 2) / (states - 3);
  return mix(rgb(`${kind}-dying`), rgb(`${kind}-faded`), age);
}

/**
 * @param {string} name
 * @returns {Rgb}
 */
function rgb(name) {
  return [1, 3, 5].map((at) => parseInt(colour(name).slice(at, at + 2), 16));
}

/**
 * @param {Rgb} from
 * @param {Rgb} to
 * @param {number} share
 */
function mix(from, to, share) {
  return from.map((start, at) => Math.round(start + share * (to[at] - start)));
}
