// Which board is showing. The address says how to make one like it, and the history entry says
// which it is, so that it is resumed after a reload, a lost connection or a crash. A shared link
// stays in the address for as long as it is true: until its board is edited or left.

import { all } from "../../shared/dom.js";
import { dropFragment, parameter, setParameter, updateVisit, visit } from "../../shared/storage.js";
import { arrangeBars } from "../bars/layout.js";

/** @import { Topics, Workbench } from "../../shared/workbench.js" */
/** @import { BoardInfo, Notice, Preset, Source } from "../../shared/protocol.js" */
/** @import { Stage } from "../stage/stage.js" */

/** @type {Preset[]} */
export const PRESETS = ["plane", "table", "stones"];
/** A fragment is cut off here, which is past the longest link and within the longest command. */
const LONGEST_FRAGMENT = 62_000;
/** @type {Notice["kind"][]} The ways in which the address can fail to give a board. */
const FAILURES = [
  "noSuchBoard",
  "unreadableBoard",
  "damagedLink",
  "newerLink",
  "badFile",
  "tooFar",
];

/**
 * @param {Workbench} workbench
 * @param {Source} source
 * @param {string | null} [resume]
 */
export function openBoard(workbench, source, resume = null) {
  const paused = matchMedia("(prefers-reduced-motion: reduce)").matches;
  workbench.send({ type: "open", source, resume, paused });
}

/**
 * @param {Workbench} workbench
 * @param {Stage} stage
 */
export function setUpOpening(workbench, stage) {
  /** @type {Source[]} What to try next, while this link has shown no board. */
  let fallbacks = [];
  /** @type {Topics["linked"] | undefined} */
  let linked;
  /** Whether the next board is the one that the address asks for. */
  let obeysAddress = false;

  /** @param {string | undefined} resume */
  function obeyAddress(resume) {
    obeysAddress = true;
    openBoard(workbench, sourceInAddress(), resume);
  }

  workbench.on("link", (state) => {
    if (state !== "connected") return;
    fallbacks = [{ kind: "home" }, { kind: "preset", preset: "plane" }];
    obeyAddress(visit.board);
  });
  // A link was opened in this tab, or Back or Forward has left one.
  addEventListener("popstate", ({ state }) => {
    updateVisit({});
    if (state?.board || location.hash) obeyAddress(state?.board);
  });
  workbench.on("notice", ({ kind }) => {
    if (!FAILURES.includes(kind)) return;
    if (obeysAddress) dropFragment();
    obeysAddress = false;
    const next = fallbacks.shift();
    if (next) openBoard(workbench, next);
  });
  workbench.on("frame", ({ status }) => {
    // A frame of the board before may come between the asking and the answer.
    if (!obeysAddress && status.saveState !== "unedited") dropFragment();
  });

  workbench.on("boardInfoChanged", ({ board }) => record(board));
  workbench.on("linked", (event) => (linked = event));
  workbench.on("opened", ({ board, fresh }) => {
    if (!obeysAddress) dropFragment();
    obeysAddress = false;
    fallbacks = [];
    record(board);
    document.body.dataset.board = board.preset;
    for (const control of all("[data-boards]")) {
      control.hidden = !control.dataset.boards?.split(" ").includes(board.preset);
    }
    arrangeBars();
    // The stage measures itself, so it comes after the bars have their shape.
    stage.open(board, fresh, linked);
    linked = undefined;
  });
}

/** @returns {Source} */
function sourceInAddress() {
  // What a link cannot hold may have been escaped, and would swell in JSON.
  const fragment = location.hash.slice(1, LONGEST_FRAGMENT).replace(/%\w\w|[^\w.-]/g, "!");
  if (fragment) return { kind: "link", fragment };
  const preset = PRESETS.find((name) => name === parameter("preset"));
  if (preset) return { kind: "preset", preset };
  const id = parameter("pattern");
  return id ? { kind: "library", id } : { kind: "home" };
}

/** @param {BoardInfo} board */
function record({ id, preset, library }) {
  updateVisit({ board: id });
  setParameter("preset", preset === "plane" ? null : preset);
  setParameter("pattern", library?.id ?? null);
}
