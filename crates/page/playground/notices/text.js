// Turns the workbench's notices into sentences in the user's language.

import { formatShort } from "../../shared/numbers.js";
import { t } from "../language/language.js";

/** @import { FileProblem, FileWarning, Notice, RuleMistake } from "../../shared/protocol.js" */

/** @type {FileProblem["kind"][]} */
const VAGUE_PROBLEMS = ["malformed", "damaged", "tooLarge"];

/** @param {Notice} notice */
export function describeNotice(notice) {
  return t(`notice.${notice.kind}`, placeholderValues(notice));
}

/**
 * The workbench's English description of the cause, if it adds anything to `describeNotice`.
 * @param {Notice} notice
 */
export function detailOfNotice(notice) {
  if (notice.kind === "badFile" && !VAGUE_PROBLEMS.includes(notice.problem.kind)) return "";
  if ("mistake" in notice) return "";
  return "detail" in notice ? notice.detail : "";
}

/**
 * @param {Notice} notice
 * @returns {Record<string, string | number>}
 */
function placeholderValues(notice) {
  switch (notice.kind) {
    case "badFile": {
      const cause = describeFileProblem(notice.problem);
      if (!notice.position) return { cause };
      const [line, column] = notice.position;
      return { cause: t("problemAt", { line, column, cause }) };
    }
    case "fileWarning":
      return { cause: describeFileWarning(notice.warning) };
    case "badRule":
    case "missingRule":
    case "badRuleFile":
      return { cause: describeRuleMistake(notice.mistake) };
    case "ruleWouldDrop":
      return { cause: describeDroppedCells(notice.outside, notice.stateless) };
    case "boardsImported": {
      const counts = /** @type {const} */ (["known", "damaged"]).filter((it) => notice[it] > 0);
      const rest = counts.map((count) => t(`${count}Boards`, { count: notice[count] }));
      return { added: notice.added, rest: ["", ...rest].join(t("sentenceSeparator")) };
    }
    case "fellOutside":
      return { cells: formatShort(notice.cells) };
    case "tooLargeToFill":
      return { limit: formatShort(String(notice.limit)) };
    case "newRuleVersion":
      return { generation: formatShort(notice.generation) };
    case "beforeStart":
      return { earliest: formatShort(notice.earliest) };
    default:
      return notice;
  }
}

/** @param {FileProblem} problem */
function describeFileProblem(problem) {
  if (problem.kind !== "rule") return t(`problem.${problem.kind}`, problem);
  return t("problem.rule", { text: problem.text, cause: describeRuleMistake(problem.mistake) });
}

/** @param {FileWarning} warning */
function describeFileWarning(warning) {
  const values = warning.kind === "outsideGrid" ? { cells: formatShort(warning.cells) } : warning;
  return t(`warning.${warning.kind}`, values);
}

/** @param {RuleMistake} mistake */
export function describeRuleMistake(mistake) {
  if (mistake.kind === "noSuchFile") {
    const { file, folders } = mistake;
    const list = folders.join(t("listSeparator"));
    const where = list ? t("searchedFolders", { folders: list }) : t("searchedThisTab");
    return t("mistake.noSuchFile", { file, where });
  }
  if (mistake.kind !== "faultyFile") return t(`mistake.${mistake.kind}`, mistake);
  const { file, line, fault } = mistake;
  const cause = t(`fault.${fault.kind}`, fault);
  const place = file === "@RULE" ? t("attachedRule") : file;
  return line === null
    ? t("mistake.faultyFile", { place, cause })
    : t("faultAt", { place, line, cause });
}

/**
 * @param {string} outside
 * @param {string} stateless
 */
function describeDroppedCells(outside, stateless) {
  const causes = [
    outside !== "0" && t("dropsOutside", { cells: formatShort(outside) }),
    stateless !== "0" && t("dropsStateless", { cells: formatShort(stateless) }),
  ];
  return causes.filter(Boolean).join(" ") || t("dropsMarks");
}
