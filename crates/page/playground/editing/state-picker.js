// Chooses the state to draw with, under a rule that has more than two.

import { make } from "../../shared/dom.js";
import { say } from "../language/language.js";
import { darkTheme, paletteOf } from "../../shared/palette.js";
import { makeFlyout } from "../widgets/flyout.js";
import { tile } from "./tool-buttons.js";

/** @import { Phrase } from "../language/language.js" */
/** @import { Workbench } from "../../shared/workbench.js" */
/** @import { RuleInfo } from "../../shared/protocol.js" */
/** @import { Stage } from "../stage/stage.js" */

/** @type {Phrase[]} From state 1. */
const HISTORY = [
  "stateLive",
  "stateOnceLive",
  "stateMarkedLive",
  "stateMarkedEmpty",
  "stateStarting",
  "stateWall",
];

/** More states than this are listed by number alone. */
const MOST_NAMED = 8;

/**
 * A square in a state's colour.
 * @param {RuleInfo} rule
 * @param {Stage} stage
 * @param {number} state
 */
export function makeSwatch(rule, stage, state) {
  const swatch = make("i", { class: "swatch" });
  const palette = paletteOf(rule, stage.look === "stones" ? "stone" : "cell");
  swatch.style.backgroundColor = palette.css[state];
  return swatch;
}

/**
 * @param {RuleInfo} rule
 * @param {number} state
 */
export function nameOfState({ family }, state) {
  if (state === 0) return say("stateEmpty");
  if (family === "history" || state === 1) return say(HISTORY[state - 1]);
  return say("stateDying", { state });
}

/**
 * @param {Workbench} workbench
 * @param {Stage} stage
 * @returns {[opener: HTMLElement, flyout: HTMLElement]}
 */
export function makeStatePicker(workbench, stage) {
  const opener = tile("state", {});
  const flyout = makeFlyout(opener, "state");
  flyout.role = "radiogroup";
  /** @type {RuleInfo | undefined} */
  let rule;

  function show() {
    opener.hidden = !rule || rule.states <= 2;
    opener.querySelector(".swatch")?.remove();
    if (rule && !opener.hidden) opener.prepend(makeSwatch(rule, stage, stage.choices.state ?? 1));
  }

  /**
   * @param {RuleInfo} facts
   * @param {number} state
   */
  function makeOption(facts, state) {
    const name = nameOfState(facts, state);
    const radio = make("input", { type: "radio", name: "state", "aria-label": name });
    radio.checked = radio.autofocus = state === (stage.choices.state ?? 1);
    radio.addEventListener("click", ({ detail }) => {
      const draws = !["erase", "select", "inspect", "pan"].includes(stage.tool);
      stage.choose(draws ? { state } : { state, tool: "draw" });
      // The arrow keys click too, on their way to another state.
      if (detail > 0) flyout.hidePopover();
    });
    const words = facts.states > MOST_NAMED ? String(state) : name;
    return make("label", { class: "option" }, radio, makeSwatch(facts, stage, state), words);
  }

  flyout.addEventListener("beforetoggle", ({ newState }) => {
    const facts = rule;
    if (!facts || newState !== "open") return;
    flyout.classList.toggle("numbered", facts.states > MOST_NAMED);
    const states = Array.from({ length: facts.states - 1 }, (_, index) => index + 1);
    flyout.replaceChildren(...states.map((state) => makeOption(facts, state)));
  });
  flyout.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    flyout.hidePopover();
  });
  workbench.on("frame", ({ status }) => {
    if (status.rule.text === rule?.text) return;
    rule = status.rule;
    show();
  });
  stage.onChange(show);
  darkTheme.addEventListener("change", show);
  return [opener, flyout];
}
