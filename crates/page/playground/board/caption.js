// The board's name and rule, in the top bar.

import { byId, setText } from "../../shared/dom.js";
import { nameOfBoard, watchBoard } from "./info.js";
import { describeRule } from "./named-rules.js";

/** @param {Workbench} workbench */
export function setUpCaption(workbench) {
  watchBoard(workbench, (board, rule) => {
    const name = nameOfBoard(board) ?? "";
    const unusualRule = rule.text + rule.suffix === "B3/S23" ? "" : describeRule(rule);
    setText(byId("caption-name"), name);
    setText(byId("caption-rule"), unusualRule);
    byId("caption").title = `${name}\n${unusualRule}`.trim();
  });
}
