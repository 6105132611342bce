// Puts into words what becomes of an inspected cell, and why.

import { t } from "../language/language.js";
import { nameOfState } from "./state-names.js";

/** @import { Fate, Inspection, Reason, RuleInfo } from "../../shared/protocol.js" */

/** A longer list of counts is cut short. */
const MAX_LISTED_COUNTS = 12;

/** @type {Partial<Record<Fate, Phrase>>} */
const COUNT_FATES = { born: "countBorn", staysEmpty: "countStaysEmpty", survives: "countSurvives" };

/**
 * @param {Inspection} inspection
 * @param {RuleInfo} rule
 */
export function describeChange({ around, next }, rule) {
  const now = around[4] ?? 0;
  const names = { now: nameOfState(rule, now), next: nameOfState(rule, next) };
  return t("becomes", names);
}

/**
 * A rule with colours of its own has too many states to tell by them, so they are named first.
 * @param {Inspection} inspection
 * @param {RuleInfo} rule
 */
export function describeFate(inspection, rule) {
  const { reason } = inspection;
  const why = reason ? describeReason(reason, inspection, rule) : describeNeighbours(inspection);
  if (rule.colours.length === 0) return why;
  return describeChange(inspection, rule) + t("sentenceSeparator") + why;
}

/** @param {Inspection} inspection */
function describeNeighbours({ fate, liveNeighbours: count, byArrangement }) {
  const counted = t(count === 0 ? "noNeighbours" : count === 1 ? "oneNeighbour" : "neighbours", {
    count,
  });
  const neighbours = byArrangement ? t("arranged", { neighbours: counted }) : counted;
  return t(`${fate}Fate`, { neighbours });
}

/**
 * @param {Reason} reason
 * @param {Inspection} inspection
 * @param {RuleInfo} rule
 */
function describeReason(reason, { fate }, rule) {
  switch (reason.kind) {
    case "count": {
      const runs = reason.living.map(([first, last]) =>
        first === last ? first : `${first}–${last}`,
      );
      if (runs.length > MAX_LISTED_COUNTS) runs.splice(MAX_LISTED_COUNTS, Infinity, "…");
      const list = runs.join(t("listSeparator")) || t("noCounts");
      return t(COUNT_FATES[fate] ?? "countDies", { count: reason.count, list });
    }
    case "row":
      return t("reason.row", { line: reason.line });
    case "tree": {
      const count = reason.deciding.length;
      return count === 0 ? t("noNeighbourDecides") : t("reason.tree", { count });
    }
    case "nextTo":
      return t("reason.nextTo", { name: nameOfState(rule, reason.state) });
    default:
      return t(`reason.${reason.kind}`);
  }
}
