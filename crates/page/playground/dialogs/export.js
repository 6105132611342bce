// The Export dialog: the board in any format, with what that format would lose.

import { make, onClick } from "../../shared/dom.js";
import { nameOfBoard, watchBoard } from "../board/info.js";
import { t } from "../language/language.js";
import { CopyButton } from "../widgets/copy-button.js";
import { Dialog } from "../widgets/dialog.js";
import { download } from "../widgets/download.js";
import { NO_AUTOCORRECT, makeActions, makeRadios } from "../widgets/forms.js";
import { makeButton, makeLabelled } from "../widgets/labels.js";

/** @import { FileFormat } from "../../shared/protocol.js" */

/** @type {Record<FileFormat, string>} */
const EXTENSIONS = { rle: "rle", plaintext: "cells", life106: "lif", macrocell: "mc" };
/** A text box takes seconds to lay out megabytes. */
const MAX_PREVIEW_LENGTH = 20_000;

/** @param {Workbench} workbench */
export function setUpExport(workbench) {
  const dialog = new Dialog("export", "exportTitle");
  const format = makeRadios("format", /** @type {FileFormat[]} */ (Object.keys(EXTENSIONS)));
  const preview = makeLabelled("textarea", "preview", {
    readonly: "",
    rows: "6",
    ...NO_AUTOCORRECT,
  });
  const losses = make("p", { class: "callout", "aria-live": "polite" });
  const copyButton = new CopyButton(
    "copy",
    async () => navigator.clipboard.writeText(text ?? ""),
    () => dialog.showError(t("cannotCopy")),
  );
  const downloadButton = makeButton("download", save, { class: "primary", "data-icon": "save" });
  dialog.element.append(
    format.element,
    preview,
    losses,
    dialog.error,
    makeActions(copyButton.element, downloadButton),
  );

  let name = "";
  /** @type {string | null} */
  let text = null;

  /** @param {string | null} file */
  function showFile(file) {
    text = file;
    preview.value =
      file && file.length > MAX_PREVIEW_LENGTH
        ? `${file.slice(0, MAX_PREVIEW_LENGTH)}…`
        : (file ?? "");
    copyButton.element.disabled = downloadButton.disabled = file === null;
    copyButton.reset();
  }

  async function refresh() {
    showFile(null);
    preview.placeholder = t("loading");
    losses.replaceChildren();
    dialog.showError("");
    const reply = await workbench.request(
      { type: "export", format: format.chosen(), maxBytes: null },
      "exported",
    );
    if (reply.format !== format.chosen() || !dialog.element.open) return;
    preview.placeholder = "";
    showFile(reply.text);
    if (reply.text === null) {
      dialog.showError(t(reply.format === "macrocell" ? "tooLargeToExport" : "tooLargeForFormat"));
    } else if (reply.losses.length > 0) {
      const list = new Intl.ListFormat(document.documentElement.lang);
      const parts = list.format(reply.losses.map((loss) => t(`loss.${loss}`)));
      losses.textContent = t("losses", { parts });
    }
  }

  function save() {
    const file = new Blob([text ?? ""], { type: "application/octet-stream" });
    download(file, name, EXTENSIONS[format.chosen()]);
    dialog.finish();
  }

  watchBoard(workbench, (board) => (name = nameOfBoard(board) ?? ""));
  format.element.addEventListener("change", refresh);
  dialog.element.addEventListener("close", () => dialog.element.open || showFile(null));
  onClick("export-button", () => {
    dialog.open();
    refresh();
  });
}
