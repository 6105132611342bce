// Opens boards, and keeps the URL in step with the open one. The URL names a preset, a library
// pattern or a share link. The history entry has the board's id, so that the same board is resumed
// after a reload, a lost connection or a crash. A share link stays in the URL until its board is
// edited or another is opened. A search's soup has no URL, so the tab remembers how it was opened.

import { readStored, writeStored } from "../../shared/storage.js";
import { removeFragment, setUrlParameter, urlParameter } from "../../shared/url.js";
import { PRESETS } from "../../shared/workbench.js";
import { arrangeBarsFor } from "../bars/layout.js";
import { historyState, updateHistoryState } from "../connection/history-state.js";

/** @import { BoardInfo, Notice, Source } from "../../shared/protocol.js" */
/** @import { Topics } from "../../shared/workbench.js" */

/** A fragment is truncated to this, which is more than any link has and less than a command may. */
const MAX_FRAGMENT_LENGTH = 62_000;
/** @type {Notice["kind"][]} The notices that mean that a board could not be opened. */
const OPEN_FAILURES = [
  "noSuchBoard",
  "unreadableBoard",
  "damagedLink",
  "newerLink",
  "badFile",
  "missingRule",
  "badRuleFile",
  "tooFar",
];

/** @type {Source | undefined} What was last asked for, until a board opens. */
let requested;

/**
 * @param {Workbench} workbench
 * @param {Source} source
 * @param {string | null} [resume] The id of a board to reopen instead, if it still exists.
 */
export function openBoard(workbench, source, resume = null) {
  const paused = matchMedia("(prefers-reduced-motion: reduce)").matches;
  requested = source;
  workbench.send({ type: "open", source, resume, paused });
}

/**
 * @param {Workbench} workbench
 * @param {Stage} stage
 */
export function setUpBoardOpening(workbench, stage) {
  /** @type {Source[]} What to try if opening fails. Empty once a board has opened. */
  let fallbacks = [];
  /** @type {Topics["linked"] | undefined} */
  let linked;
  /** Whether the board that is being opened is the one that the URL names. */
  let isOpeningUrl = false;

  /** @param {string | undefined} resume */
  function openFromUrl(resume) {
    isOpeningUrl = true;
    const soup = resume && readStored("sessionStorage", `soup.${resume}`);
    openBoard(workbench, soup ? JSON.parse(soup) : sourceInUrl(), resume);
  }

  // The bars take their final shape before the workbench has loaded, if the URL says which.
  arrangeBarsFor(presetInUrl() ?? "plane");
  workbench.on("connection", (state) => {
    if (state !== "connected") return;
    fallbacks = [{ kind: "home" }, { kind: "preset", preset: "plane" }];
    openFromUrl(historyState.board);
  });
  // A link was opened in this tab, or Back or Forward has left one.
  addEventListener("popstate", ({ state }) => {
    updateHistoryState({});
    if (state?.board || location.hash) openFromUrl(state?.board);
  });
  workbench.on("notice", ({ kind }) => {
    if (!OPEN_FAILURES.includes(kind)) return;
    if (isOpeningUrl) removeFragment();
    isOpeningUrl = false;
    const next = fallbacks.shift();
    if (next) openBoard(workbench, next);
  });
  workbench.on("frame", ({ status }) => {
    // A frame of the previous board may still arrive while the URL's board is being opened.
    if (!isOpeningUrl && status.saveState !== "unedited") removeFragment();
  });

  workbench.on("boardInfoChanged", ({ board }) => recordInUrl(board));
  workbench.on("linked", (event) => (linked = event));
  workbench.on("opened", ({ board, arrival }) => {
    if (requested?.kind === "soup")
      writeStored("sessionStorage", `soup.${board.id}`, JSON.stringify(requested));
    requested = undefined;
    if (!isOpeningUrl) removeFragment();
    isOpeningUrl = false;
    fallbacks = [];
    recordInUrl(board);
    arrangeBarsFor(board.preset);
    // The stage measures its size, so the bars must be arranged first.
    stage.open(board, arrival, linked);
    linked = undefined;
  });
}

function presetInUrl() {
  return PRESETS.find((name) => name === urlParameter("preset"));
}

/** @returns {Source} */
function sourceInUrl() {
  // Invalid characters become "!", because their escapes could make the command too long.
  const fragment = location.hash.slice(1, MAX_FRAGMENT_LENGTH).replace(/%\w\w|[^\w.-]/g, "!");
  if (fragment) return { kind: "link", fragment };
  const preset = presetInUrl();
  if (preset) return { kind: "preset", preset };
  const id = urlParameter("pattern");
  return id ? { kind: "library", id } : { kind: "home" };
}

/** @param {BoardInfo} board */
function recordInUrl({ id, preset, library }) {
  updateHistoryState({ board: id });
  setUrlParameter("preset", preset === "plane" ? null : preset);
  setUrlParameter("pattern", library?.id ?? null);
}
