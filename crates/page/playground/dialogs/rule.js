// The Rule dialog: a field that explains a mistake instead of accepting it, and the named rules.

import { NAMED_RULES } from "../board/named-rules.js";
import { VERBATIM, button, named, worded } from "../widgets/labels.js";
import { make, onClick } from "../../shared/dom.js";
import { actions, form } from "../widgets/forms.js";
import { Sheet } from "../widgets/dialog.js";

/** @param {import("../../shared/workbench.js").Workbench} workbench */
export function setUpRule(workbench) {
  const sheet = new Sheet("rule", "ruleTitle");
  const hint = worded("p", "ruleHint", { id: "rule-hint", class: "quiet" });
  const input = named("input", "rule", {
    "aria-describedby": `${hint.id} ${sheet.problem.id}`,
    maxlength: "1000",
    enterkeyhint: "done",
    ...VERBATIM,
  });
  const cancel = button("cancel", () => sheet.element.close());
  const question = actions(
    cancel,
    button("changeAnyway", () => apply(true), { class: "danger" }),
  );
  /** @type {Map<string, HTMLElement>} */
  const choices = new Map();

  function withdraw() {
    sheet.complain("");
    question.hidden = true;
  }

  function apply(dropCells = false) {
    withdraw();
    workbench.send({ type: "setRule", rule: input.value, dropCells });
  }

  /** @param {[import("../language/language.js").Phrase, string]} rule */
  function makeChoice([name, text]) {
    const choose = () => {
      // A named rule keeps the board's grid.
      input.value = text + (workbench.status?.rule.suffix ?? "");
      apply();
    };
    const choice = button(name, choose, { class: "choice" });
    choice.append(make("small", {}, text));
    choices.set(text, choice);
    return choice;
  }

  const row = make("div", { class: "row" }, input, worded("button", "apply", { class: "primary" }));
  sheet.top.append(form(apply, row, sheet.problem, question));
  sheet.element.append(
    hint,
    ...NAMED_RULES.flatMap(({ family, rules }) => [
      worded("h3", family),
      make("div", { class: "choices" }, ...rules.map(makeChoice)),
    ]),
  );

  input.addEventListener("input", withdraw);
  sheet.answers(["badRule", "ruleWouldDrop"], ({ kind }) => {
    question.hidden = kind !== "ruleWouldDrop";
    (question.hidden ? input : cancel).focus();
  });
  workbench.on("ruleChanged", () => sheet.finish());
  onClick("rule-button", () => {
    const { text = "", suffix = "" } = workbench.status?.rule ?? {};
    input.value = text + suffix;
    for (const [rule, choice] of choices) choice.ariaCurrent = String(rule === text);
    withdraw();
    sheet.open(input);
  });
}
