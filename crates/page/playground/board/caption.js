// The board's name and rule, and whether it is saved. Leaving asks first only while it is not.

import { byId, setText } from "../../shared/dom.js";
import { inLanguage, onLanguageChange, say, setPhrase } from "../language/language.js";
import { setIcon } from "../../shared/icons.js";
import { describeRule } from "./named-rules.js";

/** @import { Workbench } from "../../shared/workbench.js" */
/** @import { BoardInfo, RuleInfo } from "../../shared/protocol.js" */

const SAVE_STATE_ICONS = { saving: "more", saved: "check", failed: "warning" };

/**
 * A pattern of the library has its name in the user's language.
 * @param {BoardInfo} board
 */
export function nameOf({ library, name }) {
  return library ? inLanguage(library.name) : name;
}

/**
 * Calls `show` now and then: when the board, its name, its rule or the language has changed.
 * @param {Workbench} workbench
 * @param {(board: BoardInfo, rule: RuleInfo) => void} show
 */
export function watchBoard(workbench, show) {
  /** @type {BoardInfo | undefined} */
  let board;
  /** @type {RuleInfo | undefined} */
  let rule;
  const update = () => board && rule && show(board, rule);

  workbench.on("opened", (opened) => {
    ({ board, rule } = opened);
    update();
  });
  workbench.on("boardInfoChanged", (changed) => {
    ({ board } = changed);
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
  setUpSaveState(workbench);
}

/** @param {Workbench} workbench */
function setUpSaveState(workbench) {
  const sign = byId("save-state");
  /** @type {(event: Event) => void} */
  const askFirst = (event) => event.preventDefault();
  // A board that failed to save is still at risk while an unedited one is showing.
  let failing = false;

  workbench.on("frame", ({ status: { saveState } }) => {
    if (sign.dataset.state === saveState) return;
    sign.dataset.state = saveState;
    sign.hidden = saveState === "unedited";
    if (saveState !== "unedited") {
      setPhrase(sign, "text", `saveState.${saveState}`);
      setIcon(sign, SAVE_STATE_ICONS[saveState]);
    }
    if (saveState === "failed" || saveState === "saved") failing = saveState === "failed";
    if (failing || saveState === "saving") addEventListener("beforeunload", askFirst);
    else removeEventListener("beforeunload", askFirst);
  });
}
