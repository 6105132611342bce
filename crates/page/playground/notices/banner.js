// Tells the user what went wrong, in their language. A notice stays until it is closed or outdated.

import { byId, onClick } from "../../shared/dom.js";
import { onLanguageChange, say } from "../language/language.js";
import { detailOf, explain } from "./text.js";

/** @import { Workbench } from "../../shared/workbench.js" */
/** @import { Notice } from "../../shared/protocol.js" */

/** @type {Notice["kind"][]} These stay true whatever the user does next. */
const LASTING = ["storageFull", "storageFailed", "tooLargeToSave"];

/** @type {(() => string)[]} */
let wordings = [];
let lasting = false;
/** Called whenever a notice is shown. */
let onShown = () => {};
/** @type {((notice: Notice) => boolean)[]} */
const takers = [];

/**
 * @param {() => string} words Asked again when the language changes.
 * @param {string} [detail]
 */
export function showNotice(words, detail = "") {
  wordings = [words];
  lasting = false;
  onShown();
  byId("notice").hidden = false;
  byId("start-afresh").hidden = byId("reload").hidden = true;
  write();
  // A long number breaks at its commas.
  const parts = detail.split(/(?<=\d,)/).flatMap((part) => [part, document.createElement("wbr")]);
  byId("notice-detail").replaceChildren(...parts.slice(0, -1));
}

export function hideNotice() {
  wordings = [];
  byId("notice").hidden = true;
}

/** Says that a newer release is ready, unless something else is being said. */
export function offerReload() {
  if (wordings.length > 0) return;
  showNotice(() => say("newRelease"));
  byId("reload").hidden = false;
}

/** Takes down a notice that only answered the user's last action. */
export function moveOn() {
  if (!lasting) hideNotice();
}

/**
 * A dialog covers the stage, so it shows the answers to its own questions.
 * @param {(notice: Notice) => boolean} take Says whether it has shown the notice.
 */
export function divertNotices(take) {
  takers.push(take);
}

/**
 * @param {Workbench} workbench
 * @param {boolean} hasServer
 */
export function setUpNotices(workbench, hasServer) {
  onClick("notice-close", hideNotice);
  onClick("reload", () => location.reload());
  onLanguageChange(write);
  hideOnNextEdit(workbench);

  /** @type {(() => string)[]} One file may have several warnings, which are shown together. */
  let warnings = [];
  workbench.on("notice", (notice) => {
    if (takers.some((take) => take(notice))) return;
    const earlier = notice.kind === "fileWarning" && wordings === warnings ? warnings : [];
    showNotice(() => explain(notice), detailOf(notice));
    lasting = LASTING.includes(notice.kind);
    if (notice.kind !== "fileWarning") return;
    wordings = warnings = [...earlier, ...wordings];
    write();
  });

  reportLink(workbench, hasServer);
}

/**
 * Hides a notice when the cells change again, after whatever edit it was about.
 * @param {Workbench} workbench
 */
function hideOnNextEdit(workbench) {
  /** Frames with an earlier mark are from before the notice. */
  let firstMark = Infinity;
  /** @type {number | undefined} That of the first frame after the notice. */
  let revision;
  onShown = () => ([firstMark, revision] = [workbench.mark(), undefined]);
  workbench.on("frame", ({ status }) => {
    if (wordings.length === 0 || status.mark < firstMark) return;
    revision ??= status.revision;
    if (status.revision !== revision) moveOn();
  });
}

/**
 * @param {Workbench} workbench
 * @param {boolean} hasServer
 */
function reportLink(workbench, hasServer) {
  const lost = () => say(hasServer ? "lost" : "restarting");
  let hasShownBoard = false;

  workbench.on("link", (state) => {
    if (state === "connected" || (state === "lost" && wordings[0] === lost)) return;
    byId("loading").hidden = true;
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    showNotice(state === "lost" ? lost : () => say("crashed"));
    lasting = true;
    byId("start-afresh").hidden = state === "lost";
  });
  workbench.on("opened", () => {
    if (wordings[0] === lost) {
      if (hasServer || !hasShownBoard) hideNotice();
      else showNotice(() => say("restarted"));
    }
    hasShownBoard = true;
  });
  // A preset's address opens without the board that may have caused the crashes.
  onClick("start-afresh", () => {
    const address = new URL(location.href);
    address.searchParams.set("preset", "plane");
    address.hash = "";
    location.assign(address);
  });
}

function write() {
  byId("notice-text").textContent = wordings.map((words) => words()).join("\n");
}
