// The banner that shows errors and warnings over the board, until it is closed or outdated.

import { byId, onClick } from "../../shared/dom.js";
import { onLanguageChange, t } from "../language/language.js";
import { describeNotice, detailOfNotice } from "./text.js";

/** @import { Notice } from "../../shared/protocol.js" */

/** @type {Notice["kind"][]} These stay on screen whatever the user does next. */
const PERSISTENT_KINDS = ["storageFull", "storageFailed", "tooLargeToSave"];

/** @type {(() => string)[]} The lines that are showing, as functions that translate them. */
let messages = [];
let isPersistent = false;
/** Called whenever a notice is shown. */
let onShown = () => {};
/** @type {((notice: Notice) => boolean)[]} */
const interceptors = [];

/**
 * @param {() => string} message Called again when the language changes.
 * @param {{ detail?: string, persistent?: boolean }} [options]
 */
export function showNotice(message, { detail = "", persistent = false } = {}) {
  messages = [message];
  isPersistent = persistent;
  onShown();
  byId("notice").hidden = false;
  byId("start-over").hidden = byId("reload").hidden = true;
  render();
  // Lets a long number wrap at its commas.
  const parts = detail.split(/(?<=\d,)/).flatMap((part) => [part, document.createElement("wbr")]);
  byId("notice-detail").replaceChildren(...parts.slice(0, -1));
}

/** @param {() => string} message A function that was given to `showNotice`. */
export function isNoticeShown(message) {
  return messages[0] === message;
}

export function hideNotice() {
  messages = [];
  byId("notice").hidden = true;
}

/** Says that a newer release is ready, unless another notice is showing. */
export function offerReload() {
  if (messages.length > 0) return;
  showNotice(() => t("newRelease"));
  byId("reload").hidden = false;
}

/** Hides the notice if it was only a response to the user's last action. */
export function dismissTransientNotice() {
  if (!isPersistent) hideNotice();
}

/**
 * Lets a dialog show a notice itself, since the banner would be behind it.
 * @param {(notice: Notice) => boolean} intercept Returns whether it has shown the notice.
 */
export function interceptNotices(intercept) {
  interceptors.push(intercept);
}

/** @param {Workbench} workbench */
export function setUpNotices(workbench) {
  onClick("notice-close", hideNotice);
  onClick("reload", () => location.reload());
  onLanguageChange(render);
  hideOnNextEdit(workbench);

  /** @type {(() => string)[]} One file may have several warnings, which are shown together. */
  let warnings = [];
  workbench.on("notice", (notice) => {
    if (interceptors.some((intercept) => intercept(notice))) return;
    const earlier = notice.kind === "fileWarning" && messages === warnings ? warnings : [];
    showNotice(() => describeNotice(notice), {
      detail: detailOfNotice(notice),
      persistent: PERSISTENT_KINDS.includes(notice.kind),
    });
    if (notice.kind !== "fileWarning") return;
    messages = warnings = [...earlier, ...messages];
    render();
  });
}

/**
 * Hides a notice when the cells change again, after whatever edit it was about.
 * @param {Workbench} workbench
 */
function hideOnNextEdit(workbench) {
  /** Frames with a lower mark were made before the notice. */
  let firstMark = Infinity;
  /** @type {number | undefined} The cells' revision in the first frame after the notice. */
  let revision;
  onShown = () => ([firstMark, revision] = [workbench.mark(), undefined]);
  workbench.on("frame", ({ status }) => {
    if (messages.length === 0 || status.mark < firstMark) return;
    revision ??= status.revision;
    if (status.revision !== revision) dismissTransientNotice();
  });
}

function render() {
  byId("notice-text").textContent = messages.map((message) => message()).join("\n");
}
