// The board's name and rule, and whether it is saved. Leaving asks first only while it is not.

import { byId, setText } from "../../shared/elements.js";
import { inLanguage, onLanguageChange, say, setPhrase } from "../language/language.js";
import { setIcon } from "../../shared/icons.js";
import { describeRule } from "./named-rules.js";

/** @import { Workbench } from "../../shared/workbench.js" */
/** @import { BoardFacts, RuleFacts } from "../../shared/protocol.js" */

const KEEPING_ICONS = { saving: "more", saved: "check", failed: "warning" };

/**
 * A pattern of the library has its name in the user's language.
 * @param {BoardFacts} board
 */
export function nameOf({ library, name }) {
  return library ? inLanguage(library.name) : name;
}

/**
 * Calls `show` now and then: when the board, its name, its rule or the language has changed.
 * @param {Workbench} workbench
 * @param {(board: BoardFacts, rule: RuleFacts) => void} show
 */
export function watchBoard(workbench, show) {
  /** @type {BoardFacts | undefined} */
  let board;
  /** @type {RuleFacts | undefined} */
  let rule;
  const update = () => board && rule && show(board, rule);

  workbench.on("opened", (opened) => {
    ({ board, rule } = opened);
    update();
  });
  workbench.on("relabelled", (relabelled) => {
    ({ board } = relabelled);
    update();
  });
  workbench.on("frame", ({ status }) => {
    if (status.rule.text === rule?.text && status.rule.suffix === rule.suffix) return;
    ({ rule } = status);
    update();
  });
  onLanguageChange(update);
}

/**
 * Who found a pattern, and when.
 * @param {import("../../shared/protocol.js").LibraryEntry} entry
 */
export function creditOf({ discoverer, year }) {
  const names =
    discoverer && inLanguage({ en: discoverer, zh: discoverer.replace(/,? and |, /g, "、") });
  return [names, year].filter(Boolean).join(say("comma"));
}

/** @param {Workbench} workbench */
export function setUpCaption(workbench) {
  watchBoard(workbench, (board, rule) => {
    const name = nameOf(board) ?? "";
    const unusualRule = rule.text + rule.suffix === "B3/S23" ? "" : describeRule(rule);
    setText(byId("caption-name"), name);
    setText(byId("caption-rule"), unusualRule);
    byId("caption").title = `${name}\n${unusualRule}`.trim();
  });
  setUpKeeping(workbench);
}

/** @param {Workbench} workbench */
function setUpKeeping(workbench) {
  const sign = byId("keeping");
  /** @type {(event: Event) => void} */
  const askFirst = (event) => event.preventDefault();
  // A board that failed to save is still at risk while an unedited one is showing.
  let failing = false;

  workbench.on("frame", ({ status: { keeping } }) => {
    if (sign.dataset.keeping === keeping) return;
    sign.dataset.keeping = keeping;
    sign.hidden = keeping === "unedited";
    if (keeping !== "unedited") {
      setPhrase(sign, "text", `keeping.${keeping}`);
      setIcon(sign, KEEPING_ICONS[keeping]);
    }
    if (keeping === "failed" || keeping === "saved") failing = keeping === "failed";
    if (failing || keeping === "saving") addEventListener("beforeunload", askFirst);
    else removeEventListener("beforeunload", askFirst);
  });
}
