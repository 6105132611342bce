// Go to a generation: the dialog that asks which, and the progress on the way there.

import { VERBATIM, named, worded } from "../widgets/labels.js";
import { byId, byIdAs, make, onClick, setText } from "../../shared/dom.js";
import { say } from "../language/language.js";
import { exact, shortened } from "../../shared/numbers.js";
import { form, narrowed } from "../widgets/forms.js";
import { Sheet } from "../widgets/dialog.js";

/** @import { Workbench } from "../../shared/workbench.js" */

/** A journey shorter than this is over before its progress could be read. */
const SHOW_PROGRESS_AFTER_MS = 250;

/** @param {Workbench} workbench */
export function setUpGoTo(workbench) {
  const sheet = new Sheet("go-to", "goToTitle");
  const examples = worded("p", "goToExamples", { id: "go-to-examples", class: "quiet" });
  const input = named("input", "destination", {
    "aria-describedby": `${examples.id} ${sheet.problem.id}`,
    maxlength: "2000",
    enterkeyhint: "go",
    ...VERBATIM,
  });
  const row = make("div", { class: "row" }, input, worded("button", "go", { class: "primary" }));
  sheet.element.append(form(go, row, sheet.problem, examples));
  sheet.answers(["badGeneration", "beforeStart"]);

  async function go() {
    sheet.complain("");
    workbench.send({ type: "goTo", generation: narrowed(input.value) });
    await workbench.settled();
    if (!sheet.problem.textContent) sheet.finish();
  }

  onClick("go-to-button", () => {
    sheet.open();
    input.focus();
    input.select();
  });
  setUpProgress(workbench);
}

/** @param {Workbench} workbench */
function setUpProgress(workbench) {
  const panel = byId("seek");
  const label = byId("seek-label");
  const bar = byIdAs("seek-progress", HTMLProgressElement);
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;

  onClick("seek-stop", () => workbench.send({ type: "pause" }));
  workbench.on("frame", ({ status: { seek, generation } }) => {
    if (!seek) {
      if (timer === undefined) return;
      clearTimeout(timer);
      timer = undefined;
      panel.hidden = true;
      return;
    }
    timer ??= setTimeout(() => (panel.hidden = false), SHOW_PROGRESS_AFTER_MS);
    setText(label, say("goingTo", { generation: shortened(seek.to) }));
    label.title = exact(seek.to);
    const [from, to, reached] = [seek.from, seek.to, generation].map(BigInt);
    const done = to > from ? Number((BigInt(bar.max) * (reached - from)) / (to - from)) : 0;
    // Without a value the bar shows that work is going on, which an empty one would not.
    if (done > 0) bar.value = done;
    else bar.removeAttribute("value");
  });
}
