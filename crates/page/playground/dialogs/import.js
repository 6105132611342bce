// Brings a pattern in: from a file or a text box in the Import dialog, or dropped anywhere.

import { moveOn, showNotice } from "../notices/banner.js";
import { VERBATIM, button, worded } from "../widgets/labels.js";
import { byId, make, onClick } from "../../shared/dom.js";
import { say } from "../language/language.js";
import { actions, form } from "../widgets/forms.js";
import { Sheet } from "../widgets/dialog.js";

/** @import { Workbench } from "../../shared/workbench.js" */
/** @import { FileIntent } from "../../shared/protocol.js" */

/** A file smaller than this is open before a word about it could be read. */
const SLOW_FILE_BYTES = 1 << 20;
/** A browser takes a second to lay out each megabyte of a text box. */
const LONGEST_BOX_TEXT = 1 << 20;

/** @param {Workbench} workbench */
export function setUpImport(workbench) {
  const sheet = new Sheet("import", "importTitle");
  const chooser = make("input", { type: "file", hidden: "" });
  const box = make("textarea", {
    id: "import-text",
    rows: "7",
    placeholder: "bo$2bo$3o!",
    "aria-describedby": sheet.problem.id,
    ...VERBATIM,
  });
  const progress = worded("p", "opening", { class: "quiet", hidden: "" });
  let limit = 0;
  let fromBox = false;
  let answered = false;
  /** Typing clears a complaint, perhaps before the frame that follows it has come. */
  let refused = false;

  /** @param {() => string} words */
  const refuse = (words) => (sheet.element.open ? sheet.complain(words()) : showNotice(words));

  /**
   * @param {Blob} contents
   * @param {FileIntent} intent
   */
  async function send(contents, intent) {
    sheet.complain("");
    fromBox = !(contents instanceof File);
    if (contents.size > limit) return refuse(() => say("fileTooLarge", { limit: limit >> 20 }));
    const bytes = await contents.arrayBuffer().catch(() => undefined);
    if (!bytes) return refuse(() => say("fileUnreadable"));

    const name =
      (contents instanceof File && contents.name.replace(/(\.\w{1,5})?(\.gz)?$/i, "")) || null;
    workbench.sendFile(bytes, { intent, name });
    answered = refused = false;
    const slow = contents.size >= SLOW_FILE_BYTES;
    progress.hidden = !slow;
    if (slow && !sheet.element.open) showNotice(() => say("opening"), name ?? "");
    await workbench.settled();
    progress.hidden = true;
    if (slow && !answered) moveOn();
    if (!refused && !sheet.problem.textContent) sheet.finish();
  }

  /** @param {FileIntent} intent */
  const sendText = (intent) => send(new Blob([box.value]), intent);

  const choose = button("chooseFile", () => chooser.click(), {
    class: "choice",
    "data-icon": "import",
    "data-about": "importFormats",
  });
  sheet.element.append(
    choose,
    chooser,
    form(
      () => sendText("open"),
      worded("label", "patternText", { for: box.id }),
      box,
      sheet.problem,
      actions(
        progress,
        button("stamp", () => sendText("paste"), { "data-icon": "stamp" }),
        worded("button", "open", { class: "primary" }),
      ),
    ),
  );

  workbench.on("opened", ({ maxFileBytes }) => (limit = maxFileBytes));
  workbench.on("notice", () => (answered = true));
  sheet.answers(["badFile", "nothingToPaste", "damagedLink", "newerLink"], (notice) => {
    refused = true;
    box.ariaInvalid = String(fromBox);
    if (fromBox && notice.kind === "badFile" && notice.position) pointAt(box, ...notice.position);
  });
  box.addEventListener("input", () => sheet.complain(""));
  box.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (text.length <= LONGEST_BOX_TEXT) return;
    event.preventDefault();
    send(new File([text], ""), "open");
  });
  chooser.addEventListener("change", () => {
    const file = chooser.files?.[0];
    if (file) send(file, "open");
    // Otherwise choosing the same file again would not count as a change.
    chooser.value = "";
  });
  onClick("import-button", () => sheet.open(box));

  onDrop((contents) => {
    for (const dialog of document.querySelectorAll("dialog")) {
      if (dialog !== sheet.element) dialog.close();
    }
    send(contents, "open");
  });
}

/**
 * Selects the character at fault.
 * @param {HTMLTextAreaElement} box
 * @param {number} line From 1.
 * @param {number} column From 1, in characters.
 */
function pointAt(box, line, column) {
  const lines = box.value.split("\n");
  const above = lines.slice(0, line - 1).reduce((length, text) => length + text.length + 1, 0);
  const characters = [...(lines[line - 1] ?? "")];
  /** @type {(count: number) => number} */
  const after = (count) => above + characters.slice(0, count).join("").length;
  box.setSelectionRange(after(column - 1), after(column));
  box.focus();
}

/** @param {(file: File) => void} open */
function onDrop(open) {
  const target = byId("drop-target");
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    target.hidden = false;
  });
  addEventListener("dragleave", () => (target.hidden = true));
  addEventListener("drop", (event) => {
    target.hidden = true;
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    open(file);
  });
}
