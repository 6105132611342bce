// What the states of a rule are called, in the user's language or as its file names them.

import { t } from "../language/language.js";

/** @import { RuleInfo } from "../../shared/protocol.js" */

/** The built-in rule files whose names of states are translated. */
const TRANSLATED_RULES = /** @type {Record<string, string | undefined>} */ ({
  WireWorld: "wireWorld",
  "Langtons-Ant": "ant",
});

/** Super starts with the states of History. */
const HISTORY_STATES = 7;

/**
 * @param {RuleInfo} rule
 * @param {number} state
 */
export function nameOfState({ family, text, hasFile, stateNames }, state) {
  /** @param {string} group */
  const from = (group) => t(/** @type {Phrase} */ (`state.${group}.${state}`));
  if (family === "file") {
    const group = !hasFile && TRANSLATED_RULES[text];
    return group ? from(group) : stateNames[state] || t("stateNumber", { state });
  }
  if (state <= 1) return t(state === 0 ? "stateEmpty" : "stateLive");
  if (family === "generations") return t("stateDying", { state });
  if (family === "investigator") return from("investigator");
  if (state < HISTORY_STATES) return from("history");
  return state >= 13 && state % 2 === 1 ? t("stateNoTrail", { state }) : from("super");
}

/**
 * Whether the names say more than the states' numbers.
 * @param {RuleInfo} rule
 */
export function hasStateNames({ family, stateNames }) {
  return family === "file" ? stateNames.some(Boolean) : family !== "generations";
}
