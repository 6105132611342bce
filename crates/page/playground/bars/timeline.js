// The timeline: a slider over the population graph. Generations stay BigInts from the pointer to
// the workbench, so it works at any scale.

import { byId, make, setAttribute, setText } from "../../shared/dom.js";
import { onLanguageChange, say } from "../language/language.js";
import { shortened } from "../../shared/numbers.js";
import { Graph, redrawOnFrames, shareOf } from "../widgets/population-graph.js";
import { named, worded } from "../widgets/labels.js";

/** @import { Workbench } from "../../shared/workbench.js" */

/** A pointer's place along the track is counted in so many parts. */
const PARTS = 10_000n;

/** @type {Partial<Record<string, bigint>>} In hundredths of the timeline. */
const KEY_MOVES = {
  ArrowLeft: -1n,
  ArrowDown: -1n,
  ArrowRight: 1n,
  ArrowUp: 1n,
  PageDown: -10n,
  PageUp: 10n,
  Home: -100n,
  End: 100n,
};

/** @param {Workbench} workbench */
export function setUpTimeline(workbench) {
  const graph = new Graph();
  const slider = named(
    "div",
    "timeline",
    { role: "slider", tabindex: "0", "aria-valuemin": "0", "aria-valuemax": "100" },
    graph.element,
  );
  const [first, last] = [make("small"), make("small")];
  const caption = worded("small", "timeline", { "aria-hidden": "true" });
  byId("timeline").append(first, slider, caption, last);

  /** @type {bigint | undefined} Where the user has put the thumb, until a frame catches up. */
  let wanted;

  function thumb() {
    const { seek, generation = "0" } = workbench.status ?? {};
    return wanted ?? BigInt(seek?.to ?? generation);
  }

  function show() {
    if (!workbench.status) return;
    const { timeline } = workbench.status;
    const generation = wanted ?? BigInt(workbench.status.generation);
    graph.show(timeline, generation);
    setText(first, shortened(timeline.start, 7));
    setText(last, timeline.end === timeline.start ? "" : shortened(timeline.end, 7));
    // A screen reader would read out every frame of a running board.
    if (workbench.status.running && document.activeElement === slider) return;
    const place = { generation: shortened(String(generation)), end: shortened(timeline.end) };
    setAttribute(slider, "aria-valuenow", (100 * shareOf(timeline, generation)).toFixed(0));
    setAttribute(slider, "aria-valuetext", say("timelinePlace", place));
  }

  /**
   * Only one scrub is on its way at a time, and the latest follows it.
   * @param {bigint} generation
   */
  async function scrub(generation) {
    const busy = wanted !== undefined;
    wanted = generation;
    show();
    if (busy) return;
    for (let sent; sent !== wanted;) {
      sent = wanted;
      workbench.send({ type: "scrub", generation: String(sent) });
      await workbench.settled();
    }
    wanted = undefined;
    show();
  }

  /** @param {(start: bigint, span: bigint) => bigint} choose */
  function move(choose) {
    if (!workbench.status) return;
    const { timeline } = workbench.status;
    const [start, end] = [BigInt(timeline.start), BigInt(timeline.end)];
    const chosen = choose(start, end - start);
    scrub(chosen < start ? start : chosen > end ? end : chosen);
  }

  /** @param {PointerEvent} event */
  function followPointer({ clientX }) {
    const { left, width } = graph.element.getBoundingClientRect();
    const parts = BigInt(Math.round((Number(PARTS) * (clientX - left)) / width));
    move((start, span) => start + (span * parts + PARTS / 2n) / PARTS);
  }

  slider.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    slider.setPointerCapture(event.pointerId);
    followPointer(event);
  });
  slider.addEventListener("pointermove", (event) => {
    if (slider.hasPointerCapture(event.pointerId)) followPointer(event);
  });
  // Otherwise Chromium takes a quick scrub for a fling, and the next tap only stops it.
  slider.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
  slider.addEventListener("keydown", (event) => {
    const hundredths = KEY_MOVES[event.key];
    if (!hundredths || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    move((_, span) => thumb() + ((span * hundredths) / 100n || (hundredths < 0n ? -1n : 1n)));
  });
  redrawOnFrames(workbench, show);
  onLanguageChange(show);
}
