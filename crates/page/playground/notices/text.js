// Puts a notice into words.

import { say } from "../language/language.js";
import { shortened } from "../../shared/numbers.js";

/** @import { FileProblem, FileWarning, Notice, RuleMistake } from "../../shared/protocol.js" */

/** @type {FileProblem["kind"][]} */
const BROAD_PROBLEMS = ["malformed", "damaged", "tooLarge"];

/** @param {Notice} notice */
export function explain(notice) {
  return say(`notice.${notice.kind}`, valuesOf(notice));
}

/**
 * The program's own English words for the cause, where they say more than `explain` does.
 * @param {Notice} notice
 */
export function detailOf(notice) {
  if (notice.kind === "badFile" && !BROAD_PROBLEMS.includes(notice.problem.kind)) return "";
  return "detail" in notice ? notice.detail : "";
}

/**
 * @param {Notice} notice
 * @returns {Record<string, string | number>}
 */
function valuesOf(notice) {
  switch (notice.kind) {
    case "badFile": {
      const cause = explainProblem(notice.problem);
      if (!notice.position) return { cause };
      const [line, column] = notice.position;
      return { cause: say("place", { line, column, cause }) };
    }
    case "fileWarning":
      return { cause: explainWarning(notice.warning) };
    case "badRule":
      return { cause: explainMistake(notice.mistake) };
    case "ruleWouldDrop":
      return { cause: explainDrop(notice.outside, notice.stateless) };
    case "fellOutside":
      return { cells: shortened(notice.cells) };
    case "tooLargeToFill":
      return { limit: shortened(String(notice.limit)) };
    case "beforeStart":
      return { earliest: shortened(notice.earliest) };
    default:
      return notice;
  }
}

/** @param {FileProblem} problem */
function explainProblem(problem) {
  if (problem.kind !== "rule") return say(`problem.${problem.kind}`, problem);
  return say("problem.rule", { text: problem.text, cause: explainMistake(problem.mistake) });
}

/** @param {FileWarning} warning */
function explainWarning(warning) {
  const values = warning.kind === "outsideGrid" ? { cells: shortened(warning.cells) } : warning;
  return say(`warning.${warning.kind}`, values);
}

/** @param {RuleMistake} mistake */
export function explainMistake(mistake) {
  return say(`mistake.${mistake.kind}`, mistake);
}

/**
 * @param {string} outside
 * @param {string} stateless
 */
function explainDrop(outside, stateless) {
  const causes = [
    outside !== "0" && say("dropsOutside", { cells: shortened(outside) }),
    stateless !== "0" && say("dropsStateless", { cells: shortened(stateless) }),
  ];
  return causes.filter(Boolean).join(" ") || say("dropsMarks");
}
