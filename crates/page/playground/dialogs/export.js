// The Export dialog: the board in any format, with what that format would lose.

import { nameOf, watchBoard } from "../board/caption.js";
import { setIcon } from "../../shared/icons.js";
import { VERBATIM, button, named } from "../widgets/labels.js";
import { make, onClick } from "../../shared/dom.js";
import { say, setPhrase } from "../language/language.js";
import { download } from "../widgets/download.js";
import { actions, radios } from "../widgets/forms.js";
import { Sheet } from "../widgets/dialog.js";

/** @import { Exports } from "../connection/exporter.js" */
/** @import { Workbench } from "../../shared/workbench.js" */
/** @import { FileFormat } from "../../shared/protocol.js" */

/** @type {Record<FileFormat, string>} */
const EXTENSIONS = { rle: "rle", plaintext: "cells", life106: "lif", macrocell: "mc" };
/** A text box takes seconds to lay out megabytes. */
const LONGEST_PREVIEW = 20_000;

/**
 * @param {Workbench} workbench
 * @param {Exports} exports
 */
export function setUpExport(workbench, exports) {
  const sheet = new Sheet("export", "exportTitle");
  const format = radios(
    "format",
    /** @type {FileFormat[]} */ (Object.keys(EXTENSIONS)).map((value) => ({
      value,
      name: `format.${value}`,
      about: `format.${value}.about`,
    })),
  );
  const preview = named("textarea", "preview", { readonly: "", rows: "6", ...VERBATIM });
  const losses = make("p", { class: "losses", "aria-live": "polite" });
  const copyButton = button("copy", copy);
  const downloadButton = button("download", save, { class: "primary", "data-icon": "save" });
  sheet.element.append(
    format.element,
    preview,
    losses,
    sheet.problem,
    actions(copyButton, downloadButton),
  );

  let name = "";
  /** @type {string | null} */
  let text = null;

  /** @param {string | null} file */
  function offer(file) {
    text = file;
    preview.value =
      file && file.length > LONGEST_PREVIEW ? `${file.slice(0, LONGEST_PREVIEW)}…` : (file ?? "");
    copyButton.disabled = downloadButton.disabled = file === null;
    setPhrase(copyButton, "text", "copy");
    setIcon(copyButton, "copy");
  }

  async function prepare() {
    offer(null);
    preview.placeholder = say("loading");
    losses.replaceChildren();
    sheet.complain("");
    const answer = await exports.ask(format.chosen());
    if (answer.format !== format.chosen() || !sheet.element.open) return;
    preview.placeholder = "";
    offer(answer.text);
    if (answer.text === null) {
      sheet.complain(say(answer.format === "macrocell" ? "tooLargeToExport" : "tooLargeForFormat"));
    } else if (answer.losses.length > 0) {
      const list = new Intl.ListFormat(document.documentElement.lang);
      const parts = list.format(answer.losses.map((loss) => say(`loss.${loss}`)));
      losses.textContent = say("losses", { parts });
    }
  }

  async function copy() {
    try {
      await navigator.clipboard.writeText(text ?? "");
      setPhrase(copyButton, "text", "copiedText");
      setIcon(copyButton, "check");
    } catch {
      sheet.complain(say("cannotCopy"));
    }
  }

  function save() {
    const file = new Blob([text ?? ""], { type: "application/octet-stream" });
    download(file, name, EXTENSIONS[format.chosen()]);
    sheet.finish();
  }

  watchBoard(workbench, (board) => (name = nameOf(board) ?? ""));
  format.element.addEventListener("change", prepare);
  sheet.element.addEventListener("close", () => sheet.element.open || offer(null));
  onClick("export-button", () => {
    sheet.open();
    prepare();
  });
}
