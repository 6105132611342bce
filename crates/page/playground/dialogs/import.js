// Opens a pattern or a rule file from the Import dialog's files or text, or from files dropped on
// the page.

import { byId, make, onClick } from "../../shared/dom.js";
import { inSendingOrder, isRuleFile, nameOfFile } from "../connection/files.js";
import { t } from "../language/language.js";
import { dismissTransientNotice, showNotice } from "../notices/banner.js";
import { describeNotice } from "../notices/text.js";
import { Dialog } from "../widgets/dialog.js";
import { NO_AUTOCORRECT, makeActions, makeForm } from "../widgets/forms.js";
import { makeButton, makeText } from "../widgets/labels.js";

/** @import { FileIntent, Notice } from "../../shared/protocol.js" */

/** A smaller file opens too quickly to need an "Opening…" message. */
const SLOW_FILE_BYTES = 1 << 20;
/** A browser takes a second to lay out each megabyte of a text box. */
const MAX_TEXTAREA_LENGTH = 1 << 20;
/** @type {Notice["kind"][]} */
const REFUSALS = [
  "badFile",
  "missingRule",
  "badRuleFile",
  "nothingToPaste",
  "damagedLink",
  "newerLink",
];

/** @param {Workbench} workbench */
export function setUpImport(workbench) {
  const dialog = new Dialog("import", "importTitle");
  const fileInput = make("input", { type: "file", multiple: "", hidden: "" });
  const textarea = make("textarea", {
    id: "import-text",
    rows: "7",
    placeholder: "bo$2bo$3o!",
    "aria-describedby": dialog.error.id,
    ...NO_AUTOCORRECT,
  });
  const progress = makeText("p", "opening", { class: "muted", hidden: "" });
  let maxBytes = 0;
  let isFromTextarea = false;
  let gotNotice = false;
  let wasRefused = false;

  /** @type {Notice | undefined} What the dialog has said of a rule file that a pattern needs. */
  let missingRule;

  /** @param {() => string} message */
  function refuse(message) {
    wasRefused = true;
    if (dialog.element.open) dialog.showError(message());
    else showNotice(message);
  }

  /**
   * Sends each in turn, until one is refused. All but the last are rule files that it may need.
   * @param {Blob[]} files
   * @param {FileIntent} intent
   */
  async function send(files, intent) {
    wasRefused = false;
    for (const [index, file] of files.entries()) {
      const isLast = index === files.length - 1;
      const keeps = !isLast || (missingRule && intent === "open");
      const finish = dialog.beginAction();
      await sendOne(file, keeps ? "keepRule" : intent);
      if (wasRefused) return;
      if (isLast) finish();
    }
  }

  /**
   * @param {Blob} contents
   * @param {FileIntent} intent
   */
  async function sendOne(contents, intent) {
    isFromTextarea = !(contents instanceof File);
    if (contents.size > maxBytes) return refuse(() => t("fileTooLarge", { limit: maxBytes >> 20 }));
    const bytes = await contents.arrayBuffer().catch(() => undefined);
    if (!bytes) return refuse(() => t("fileUnreadable"));

    const name = nameOfFile(contents);
    workbench.sendFile(bytes, { intent, name });
    gotNotice = false;
    const slow = contents.size >= SLOW_FILE_BYTES;
    progress.hidden = !slow;
    if (slow && !dialog.element.open) showNotice(() => t("opening"), { detail: name ?? "" });
    await workbench.synced();
    progress.hidden = true;
    if (slow && !gotNotice) dismissTransientNotice();
  }

  /** @param {File[]} files */
  async function openFiles(files) {
    const sent = inSendingOrder(files);
    await send(sent, "open");
    if (sent.length === files.length || wasRefused || gotNotice) return;
    showNotice(() => t("onlyOneOpened", { name: sent[sent.length - 1].name }));
  }

  /** @param {FileIntent} intent */
  const sendText = (intent) => send([new Blob([textarea.value])], intent);

  const choose = makeButton("chooseFile", () => fileInput.click(), {
    class: "choice",
    "data-icon": "import",
    "data-about": "importFormats",
  });
  dialog.element.append(
    choose,
    fileInput,
    makeForm(
      () => sendText("open"),
      makeText("label", "patternText", { for: textarea.id }),
      textarea,
      dialog.error,
      makeActions(
        progress,
        makeButton("stamp", () => sendText("paste"), { "data-icon": "stamp" }),
        makeText("button", "open", { class: "primary" }),
      ),
    ),
  );

  workbench.on("opened", ({ maxFileBytes }) => (maxBytes = maxFileBytes));
  workbench.on("notice", ({ kind }) => {
    gotNotice = true;
    wasRefused ||= REFUSALS.includes(kind);
  });
  dialog.showsNotices(REFUSALS, (notice) => {
    if (notice.kind === "missingRule") missingRule = notice;
    textarea.ariaInvalid = String(isFromTextarea);
    if (isFromTextarea && notice.kind === "badFile" && notice.position)
      selectCharacter(textarea, ...notice.position);
    const mistake = notice.kind === "badRuleFile" && notice.mistake;
    if (isFromTextarea && mistake && mistake.kind === "faultyFile" && mistake.line)
      selectCharacter(textarea, mistake.line, 1);
  });
  workbench.on("ruleFileKept", ({ name }) => {
    if (!missingRule) return;
    const sentences = [t("otherRuleFile", { name }), describeNotice(missingRule)];
    dialog.showError(sentences.join(t("sentenceSeparator")));
  });
  dialog.element.addEventListener("close", () => (missingRule = undefined));
  textarea.addEventListener("input", () => dialog.showError(""));
  textarea.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (text.length <= MAX_TEXTAREA_LENGTH) return;
    event.preventDefault();
    send([new File([text], "")], "open");
  });
  fileInput.addEventListener("change", () => {
    if (fileInput.files?.length) openFiles([...fileInput.files]);
    // Otherwise choosing the same file again would not count as a change.
    fileInput.value = "";
  });
  onClick("import-button", () => dialog.open(textarea));

  onDrop((files) => {
    // The Rule dialog applies a rule file to the board's cells.
    if (document.querySelector("#rule[open]") && files.every(isRuleFile))
      return send(inSendingOrder(files), "keepRule");
    for (const other of document.querySelectorAll("dialog")) {
      if (other !== dialog.element) other.close();
    }
    return openFiles(files);
  });
}

/**
 * Selects the character at which parsing failed.
 * @param {HTMLTextAreaElement} textarea
 * @param {number} line From 1.
 * @param {number} column From 1, in characters.
 */
function selectCharacter(textarea, line, column) {
  const lines = textarea.value.split("\n");
  const above = lines.slice(0, line - 1).reduce((length, text) => length + text.length + 1, 0);
  const characters = [...(lines[line - 1] ?? "")];
  /** @type {(count: number) => number} */
  const after = (count) => above + characters.slice(0, count).join("").length;
  textarea.setSelectionRange(after(column - 1), after(column));
  textarea.focus();
}

/** @param {(files: File[]) => void} open */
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
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    open(files);
  });
}
