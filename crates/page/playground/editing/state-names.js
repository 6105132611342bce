// What the states of a rule are called, in the user's language or as its file names them.

import { t } from "../language/language.js";

/** @import { RuleInfo } from "../../shared/protocol.js" */

/** The built-in rule files whose names of states are translated. */
const TRANSLATED_RULES = /** @type {Record<string, string | undefined>} */ ({
  WireWorld: "wireWorld",
  "Langtons-Ant": "ant",
});

const VON_NEUMANN_RULES = ["JvN29", "Nobili32", "Hutton32"];

/** Super starts with the states of History. */
const HISTORY_STATES = 7;

/**
 * @param {RuleInfo} rule
 * @param {number} state
 */
export function nameOfState({ family, text, hasFile, stateNames }, state) {
  /** @param {string} group */
  const from = (group) => t(/** @type {Phrase} */ (`state.${group}.${state}`));
  if (VON_NEUMANN_RULES.includes(text)) return nameOfVonNeumannState(state);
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

/** @param {number} state In Golly's numbering. */
function nameOfVonNeumannState(state) {
  if (state === 0) return t("stateEmpty");
  if (state <= 8) return t("stateSensitized", { bits: state.toString(2).slice(1) }).trim();
  if (state <= 24) {
    const arrow = "→↑←↓"[(state - 9) % 4];
    const name = t(state <= 16 ? "stateOrdinary" : "stateSpecial", { arrow });
    return (state - 9) % 8 < 4 ? name : t("stateExcited", { name });
  }
  if (state <= 28) return t("stateConfluent", { bits: ["00", "10", "01", "11"][state - 25] });
  return t("stateExcited", { name: t("stateCrossing", { arrow: "↔↕+"[state - 29] }) });
}

/**
 * Whether the names say more than the states' numbers.
 * @param {RuleInfo} rule
 */
export function hasStateNames({ family, stateNames }) {
  return family === "file" ? stateNames.some(Boolean) : family !== "generations";
}
