// The verdict: one line over the board, and in full in the side panel, with the option that pauses
// a run where the board settles.

import { button, worded } from "../widgets/labels.js";
import { byId, make, setText } from "../../shared/dom.js";
import { onLanguageChange, say } from "../language/language.js";
import { shortened } from "../../shared/numbers.js";
import { recall, remember } from "../../shared/storage.js";
import { describeVerdict } from "./descriptions.js";

/** @import { Workbench } from "../../shared/workbench.js" */
/** @import { Verdict } from "../../shared/protocol.js" */

/**
 * Fills the line, and returns the panel's section.
 * @param {Workbench} workbench
 */
export function makeAnalysis(workbench) {
  const line = byId("verdict");
  const sentence = make("p", { class: "sentence" });
  const basis = make("p", { class: "quiet" });
  const apgcode = make("code");
  /** @type {Verdict | null} */
  let verdict = null;

  function show() {
    const words = verdict ? describeVerdict(verdict) : say("analysing");
    setText(line, words);
    // A count stays on one line with what it counts.
    setText(sentence, words.replace(/(?<=\d) /g, "\u00a0"));
    // A screen reader waits for the answer.
    line.ariaBusy = sentence.ariaBusy = String(!verdict);
    line.title = words;
    setText(basis, verdict ? say("verdictFrom", { generation: shortened(verdict.from) }) : "");
    setText(apgcode, verdict?.apgcode ?? "");
  }

  workbench.on("verdict", (event) => {
    ({ verdict } = event);
    show();
  });
  onLanguageChange(show);
  const heading = worded("h3", "analysis");
  return make(
    "section",
    { id: "analysis" },
    heading,
    sentence,
    apgcode,
    basis,
    makeOption(workbench),
  );
}

/** @param {Workbench} workbench */
function makeOption(workbench) {
  let pauseWhenSettled = recall("localStorage", "pauseWhenSettled") === "true";
  const option = button("pauseWhenSettled", flip, { class: "switch" });
  const send = () => workbench.send({ type: "analyze", pauseWhenSettled });

  function flip() {
    pauseWhenSettled = !pauseWhenSettled;
    option.ariaPressed = String(pauseWhenSettled);
    remember("localStorage", "pauseWhenSettled", option.ariaPressed);
    send();
  }

  option.ariaPressed = String(pauseWhenSettled);
  workbench.on("link", (state) => state === "connected" && send());
  return option;
}
