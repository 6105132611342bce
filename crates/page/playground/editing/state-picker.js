// Chooses the state to draw with, under a rule that has more than two.

import { make } from "../../shared/dom.js";
import { isSameRule } from "../board/info.js";
import { currentTheme, darkScheme } from "../stage/theme.js";
import { makeFlyout } from "../widgets/flyout.js";
import { hasStateNames, nameOfState } from "./state-names.js";
import { makeToolButton } from "./tool-buttons.js";

/** @import { RuleInfo } from "../../shared/protocol.js" */

/** More states than this are listed by number alone, unless they have names of their own. */
const MAX_NAMED_STATES = 8;

/**
 * A square in a state's colour.
 * @param {RuleInfo} rule
 * @param {Stage} stage
 * @param {number} state
 */
export function makeSwatch(rule, stage, state) {
  const swatch = make("i", { class: "swatch" });
  const palette = currentTheme().palette(rule, stage.look === "stones" ? "stone" : "cell");
  swatch.style.backgroundColor = palette.css[state];
  return swatch;
}

/**
 * @param {Workbench} workbench
 * @param {Stage} stage
 * @returns {[opener: HTMLElement, flyout: HTMLElement]}
 */
export function makeStatePicker(workbench, stage) {
  const opener = makeToolButton("state", {});
  const flyout = makeFlyout(opener, "state");
  flyout.role = "radiogroup";
  /** @type {RuleInfo | undefined} */
  let rule;

  function show() {
    opener.hidden = !rule || rule.states <= 2;
    opener.querySelector(".swatch")?.remove();
    if (rule && !opener.hidden)
      opener.prepend(makeSwatch(rule, stage, stage.toolSettings.state ?? 1));
  }

  /**
   * @param {RuleInfo} shownRule
   * @param {number} state
   */
  function makeOption(shownRule, state) {
    const name = nameOfState(shownRule, state);
    const radio = make("input", { type: "radio", name: "state", "aria-label": name });
    radio.checked = radio.autofocus = state === (stage.toolSettings.state ?? 1);
    radio.addEventListener("click", ({ detail }) => {
      const draws = !["erase", "select", "inspect", "pan"].includes(stage.tool);
      stage.setToolSettings(draws ? { state } : { state, tool: "draw" });
      // Arrow keys also fire a click on a radio button, and should leave the flyout open.
      if (detail > 0) flyout.hidePopover();
    });
    const text = isNumbered(shownRule)
      ? [String(state)]
      : [make("span", {}, name), make("small", {}, String(state))];
    return make("label", { class: "option" }, radio, makeSwatch(shownRule, stage, state), ...text);
  }

  flyout.addEventListener("beforetoggle", ({ newState }) => {
    const shownRule = rule;
    if (!shownRule || newState !== "open") return;
    flyout.classList.toggle("numbered", isNumbered(shownRule));
    const states = Array.from({ length: shownRule.states - 1 }, (_, index) => index + 1);
    flyout.replaceChildren(...states.map((state) => makeOption(shownRule, state)));
  });
  flyout.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    flyout.hidePopover();
  });
  workbench.on("frame", ({ status }) => {
    if (isSameRule(status.rule, rule)) return;
    rule = status.rule;
    flyout.hidePopover();
    show();
  });
  stage.onChange(show);
  darkScheme.addEventListener("change", show);
  return [opener, flyout];
}

/** @param {RuleInfo} rule */
function isNumbered(rule) {
  return rule.states > MAX_NAMED_STATES && !hasStateNames(rule);
}
