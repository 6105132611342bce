// What the first screen asks of the workbench. The functions that this runs are the part of the
// engine that is downloaded first. The browser tests fail if the real page needs another.
//
// The clock is false, so that the same code always splits the same way.

/** @import { Host } from "#bindings" */
/** @import { Command } from "../../crates/page/shared/protocol.js" */

/** How far the clock moves each time that it is read. */
const TICK_MS = 0.25;
/** Enough for the verdict, and for the gun's gliders to leave the screen. */
const WATCH_MS = 60_000;

/** @type {Command[]} */
const OPENING = [
  { type: "mark", mark: 1 },
  { type: "open", source: { kind: "home" }, resume: null, paused: false },
  { type: "setDisplay", trails: false, follow: false },
  { type: "analyze", pauseWhenSettled: false },
  { type: "fit" },
  { type: "look", view: { corner: { x: "-20", y: "-20" }, width: 80, height: 45, scaleLog2: 0 } },
];

/** @param {Host} host */
export function rehearse(host) {
  const { now } = performance;
  let nowMs = 0;
  performance.now = () => (nowMs += TICK_MS);
  try {
    for (const command of OPENING) turn(host, command);
    while (nowMs < WATCH_MS) {
      const restMs = turn(host, { type: "nextFrame" });
      nowMs += restMs ?? TICK_MS;
    }
  } finally {
    performance.now = now;
  }
}

/**
 * @param {Host} host
 * @param {Command} command
 */
function turn(host, command) {
  host.receiveText(JSON.stringify(command));
  /** @type {string[]} */
  const requests = [];
  const restMs = host.turn(check, (/** @type {string} */ json) => requests.push(json));
  if (requests.some((json) => JSON.parse(json).type === "list")) {
    host.receiveAnswer(JSON.stringify({ type: "listed", boards: [] }));
  }
  return restMs;
}

/** @param {string | ArrayBuffer} message */
function check(message) {
  if (typeof message === "string" && JSON.parse(message).type === "notice") {
    throw new Error(`the rehearsal is out of date: ${message}`);
  }
}
