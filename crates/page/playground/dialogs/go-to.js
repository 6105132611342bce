// The Go to dialog, and the progress bar that is shown on the way to a generation.

import { byId, byIdAs, make, onClick, setText } from "../../shared/dom.js";
import { formatExact, formatShort } from "../../shared/numbers.js";
import { t } from "../language/language.js";
import { Dialog } from "../widgets/dialog.js";
import { NO_AUTOCORRECT, makeForm, toHalfWidth } from "../widgets/forms.js";
import { makeLabelled, makeText } from "../widgets/labels.js";

/** A shorter computation would end before its progress could be read. */
const SHOW_PROGRESS_AFTER_MS = 250;

/** @param {Workbench} workbench */
export function setUpGoTo(workbench) {
  const dialog = new Dialog("go-to", "goToTitle");
  const examples = makeText("p", "goToExamples", { id: "go-to-examples", class: "muted" });
  const input = makeLabelled("input", "destination", {
    "aria-describedby": `${examples.id} ${dialog.error.id}`,
    maxlength: "2000",
    enterkeyhint: "go",
    ...NO_AUTOCORRECT,
  });
  const row = make("div", { class: "row" }, input, makeText("button", "go", { class: "primary" }));
  dialog.element.append(makeForm(go, row, dialog.error, examples));
  dialog.showsNotices(["badGeneration", "beforeStart"]);

  async function go() {
    const finish = dialog.beginAction();
    workbench.send({ type: "goTo", generation: toHalfWidth(input.value) });
    await workbench.synced();
    finish();
  }

  onClick("go-to-button", () => {
    dialog.open();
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
    setText(label, t("goingTo", { generation: formatShort(seek.to) }));
    label.title = formatExact(seek.to);
    const [from, to, reached] = [seek.from, seek.to, generation].map(BigInt);
    const done = to > from ? Number((BigInt(bar.max) * (reached - from)) / (to - from)) : 0;
    // A bar without a value is animated, which shows that work is under way.
    if (done > 0) bar.value = done;
    else bar.removeAttribute("value");
  });
}
