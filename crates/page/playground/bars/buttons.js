// The buttons that run and edit the board, and the speed control.

import { byId, byIdAs, onClick, setAttribute, setText } from "../../shared/dom.js";
import { onLanguageChange, say, setPhrase } from "../language/language.js";
import { exact, power } from "../../shared/numbers.js";
import { setIcon } from "../../shared/icons.js";

/** @import { Workbench } from "../../shared/workbench.js" */
/** @import { Speed } from "../../shared/protocol.js" */

/** @param {Workbench} workbench */
export function setUpToolbar(workbench) {
  for (const type of /** @type {const} */ ([
    "reset",
    "back",
    "step",
    "random",
    "clear",
    "undo",
    "redo",
  ])) {
    onClick(type, () => workbench.send({ type }));
  }
  onClick("run", () => workbench.send({ type: "toggle" }));
  onClick("glider", () => workbench.send({ type: "stamp", stamp: "glider" }));
  onClick("glider-gun", () => workbench.send({ type: "stamp", stamp: "gosper-glider-gun" }));
  workbench.on("frame", ({ status }) => {
    const action = status.running || status.seek ? "pause" : "start";
    setPhrase(byId("run"), "text", action);
    setIcon(byId("run"), action);
    // A button that was really disabled would lose the focus at the end of the history.
    setAttribute(byId("undo"), "aria-disabled", String(!status.canUndo));
    setAttribute(byId("redo"), "aria-disabled", String(!status.canRedo));
  });

  setUpSpeed(workbench);
  setUpHint(workbench);
}

/** @param {number} notches */
export function changeSpeed(notches) {
  const slider = byIdAs("speed", HTMLInputElement);
  slider.stepUp(notches);
  slider.dispatchEvent(new Event("input"));
}

/** @param {Workbench} workbench */
function setUpSpeed(workbench) {
  const slider = byIdAs("speed", HTMLInputElement);
  // A frame from before the last move must not pull the slider back.
  let lastMove = 0;

  function show() {
    if (!workbench.status || workbench.status.mark < lastMove) return;
    const { speed } = workbench.status;
    const words = describe(speed);
    setAttribute(slider, "max", String(speed.topLevel));
    if (slider.valueAsNumber !== speed.level) slider.valueAsNumber = speed.level;
    setAttribute(slider, "aria-valuetext", words);
    setText(byId("speed-text"), words);
  }

  slider.addEventListener("input", () => {
    workbench.send({ type: "setSpeed", level: slider.valueAsNumber });
    lastMove = workbench.mark();
  });
  workbench.on("frame", show);
  onLanguageChange(show);
}

/** @param {Speed} speed */
function describe({ intervalMs, jumpLog2 }) {
  if (jumpLog2 === 0)
    return say("perSecond", { count: Math.min(60, Math.round(1000 / intervalMs)) });
  return say("perJump", {
    count: jumpLog2 > 16 ? power(2, jumpLog2) : exact(String(2 ** jumpLog2)),
  });
}

/**
 * The hint stays on the first screen until the user has put cells on the board, gone to a
 * generation, or opened something else.
 * @param {Workbench} workbench
 */
function setUpHint(workbench) {
  let first = true;
  /** @type {number | undefined} */
  let firstRevision;
  onClick("how-to-play", () => byId("help-button").click());
  workbench.on("opened", ({ board, fresh }) => {
    byId("hint").hidden = !(first && fresh && board.preset === "plane");
    first = false;
  });
  workbench.on("frame", ({ status: { revision, population, paste, seek } }) => {
    firstRevision ??= revision;
    const hasAddedCells = revision !== firstRevision && population !== "0";
    if (hasAddedCells || paste || seek) byId("hint").hidden = true;
  });
}
