// Export all and Import all, in My boards: every board in one file.

import { make } from "../../shared/dom.js";
import { t } from "../language/language.js";
import { download } from "../widgets/download.js";
import { makeActions } from "../widgets/forms.js";
import { makeButton } from "../widgets/labels.js";

/**
 * @param {Workbench} workbench
 * @param {import("../widgets/dialog.js").Dialog} dialog
 */
export function makeBackupButtons(workbench, dialog) {
  const fileInput = make("input", { type: "file", hidden: "" });
  let isExporting = false;

  function exportAll() {
    dialog.showError("");
    if (!isExporting) workbench.send({ type: "exportBoards" });
    isExporting = true;
  }

  function chooseFile() {
    // Safari on iOS reports the choice only to an input that is in the document.
    dialog.element.append(fileInput);
    fileInput.click();
  }

  async function importAll() {
    const file = fileInput.files?.[0];
    if (!file) return;
    dialog.showError("");
    const bytes = await file.arrayBuffer().catch(() => undefined);
    // Otherwise choosing the same file again would not count as a change.
    fileInput.value = "";
    fileInput.remove();
    if (bytes) workbench.sendFile(bytes);
    else dialog.showError(t("fileUnreadable"));
  }

  const exportButton = makeButton("exportAll", exportAll, { "data-icon": "save", hidden: "" });
  const importButton = makeButton("importAll", chooseFile, { "data-icon": "import" });
  fileInput.addEventListener("change", importAll);
  workbench.on("boards", ({ boards }) => (exportButton.hidden = boards.length === 0));
  workbench.on("connection", () => (isExporting = false));
  workbench.on("boardsExported", ({ text, leftOut }) => {
    isExporting = false;
    const day = new Date().toISOString().slice(0, 10);
    download(new Blob([text], { type: "text/plain" }), `lifeloom-boards-${day}`, "txt");
    if (leftOut > 0) dialog.showError(t("boardsLeftOut", { count: leftOut }));
  });
  return makeActions(importButton, exportButton);
}
