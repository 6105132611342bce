// The Snapshot dialog: the board as a PNG, an SVG or a GIF, made again whenever a choice changes.

import { nameOf } from "../board/caption.js";
import { button, named } from "../widgets/labels.js";
import { download } from "../widgets/download.js";
import { actions } from "../widgets/forms.js";
import { Sheet } from "../widgets/dialog.js";
import { make } from "../../shared/dom.js";
import { say } from "../language/language.js";
import { exact, shortened } from "../../shared/numbers.js";
import { makeChoices } from "./options.js";
import { copyButton, fileOf, resetCopyButton } from "./file.js";

/** @import { Workbench } from "../../shared/workbench.js" */
/** @import { BoardInfo, PictureStatus } from "../../shared/protocol.js" */
/** @import { Stage } from "../stage/stage.js" */

/**
 * @param {Workbench} workbench
 * @param {Stage} stage
 * @returns {(board: BoardInfo) => Promise<void>} Opens it.
 */
export function makePictureDialog(workbench, stage) {
  const sheet = new Sheet("picture", "snapshot");
  const choices = makeChoices(stage, order);
  const image = make("img", { alt: "" });
  const progress = named("progress", "picture.making", { max: "100" });
  const cancelButton = button("cancel", cancel);
  const againButton = button("picture.again", order, { class: "floating" });
  const working = make("div", { class: "working floating" }, progress, cancelButton);
  const facts = make("p", { class: "quiet", "aria-live": "polite" });
  const copy = copyButton(
    () => file,
    () => sheet.complain(say("picture.cannotCopy")),
  );
  const saveButton = button("savePicture", save, { class: "primary", "data-icon": "save" });
  const preview = make("div", { class: "preview" }, image, working, againButton);
  sheet.element.append(
    make(
      "div",
      { class: "columns" },
      make("div", {}, preview, facts, sheet.problem),
      choices.element,
    ),
    actions(copy, saveButton),
  );

  /** Of the last order. News of an earlier one may still be on its way. */
  let id = 0;
  /** @type {Blob | undefined} */
  let file;
  let [name, generation] = ["", ""];
  /** Whether the dialog has paused the board. */
  let holdsBoard = false;

  /** @param {"working" | "done" | "stopped"} state */
  function show(state) {
    if (state !== "done") {
      file = undefined;
      facts.textContent = "";
    }
    const focused = document.activeElement;
    preview.dataset.state = state;
    working.hidden = state !== "working";
    againButton.hidden = state !== "stopped";
    image.hidden = state === "stopped" || !image.src;
    copy.disabled = saveButton.disabled = state !== "done";
    // Browsers put no animation on the clipboard.
    copy.hidden = choices.options().format === "gif";
    resetCopyButton(copy);
    if (focused === cancelButton || focused === againButton) {
      ({ working: cancelButton, done: saveButton, stopped: againButton })[state].focus();
    }
  }

  function order() {
    workbench.send({ type: "makePicture", id: ++id, options: choices.options() });
    progress.removeAttribute("value");
    sheet.complain("");
    show("working");
  }

  function cancel() {
    id++;
    workbench.send({ type: "cancelPicture" });
    show("stopped");
  }

  /** @param {PictureStatus} status */
  function hear(status) {
    if (status.kind === "working") {
      progress.value = status.percent;
    } else if (status.kind === "done") {
      ({ generation } = status);
      file = fileOf(status.base64, choices.options().format);
      image.src = `data:${file.type};base64,${status.base64}`;
      image.alt = say("picture", { count: exact(generation) });
      show("done");
      facts.textContent = describe(status, file.size);
    } else {
      show("stopped");
      sheet.complain(say(`picture.${status.kind}`), status.kind === "failed" ? status.detail : "");
    }
  }

  function save() {
    if (!file) return;
    download(file, `${name.slice(0, 48) || "lifeloom"}-${generation}`, choices.options().format);
    sheet.finish();
  }

  workbench.on("picture", (event) => event.id === id && hear(event.status));
  // An order ends with its link, and another board is not what the choices were made for.
  workbench.on("link", () => sheet.element.close());
  workbench.on("opened", () => {
    holdsBoard = false;
    sheet.element.close();
  });
  sheet.element.addEventListener("close", () => {
    if (sheet.element.open) return;
    image.removeAttribute("src");
    cancel();
    if (holdsBoard) workbench.send({ type: "run" });
    holdsBoard = false;
  });

  return async (board) => {
    name = nameOf(board) ?? "";
    await workbench.settled();
    if (workbench.status?.running) {
      holdsBoard = true;
      workbench.send({ type: "pause" });
      await workbench.settled();
    }
    if (!workbench.status) return;
    choices.reset(workbench.status);
    sheet.open();
    order();
  };
}

/**
 * @param {Extract<PictureStatus, { kind: "done" }>} picture
 * @param {number} bytes
 */
function describe({ width, height, frames, seamless, generation }, bytes) {
  const count = exact(String(frames));
  return [
    frames === 1
      ? say("picture.generation", { count: shortened(generation) })
      : say(seamless ? "picture.loop" : "picture.frames", { count }),
    `${width} × ${height}`,
    bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} KB` : `${(bytes / 1e6).toFixed(1)} MB`,
  ].join(" · ");
}
