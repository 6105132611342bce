// The timeline: a slider over the population graph. Generations stay BigInts from the pointer to
// the workbench, so it works at any scale.

import { byId, make, setAttribute, setText } from "../../shared/dom.js";
import { clamp } from "../../shared/geometry.js";
import { formatShort } from "../../shared/numbers.js";
import { onLanguageChange, t } from "../language/language.js";
import { makeLabelled, makeText } from "../widgets/labels.js";
import { PopulationGraph, redrawOnFrames, timelineFraction } from "../widgets/population-graph.js";

/** The pointer's position along the track is rounded to this many steps. */
const TRACK_STEPS = 10_000n;

/** @type {Partial<Record<string, bigint>>} Each key's move, in hundredths of the timeline. */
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
  const graph = new PopulationGraph();
  const slider = makeLabelled(
    "div",
    "timeline",
    { role: "slider", tabindex: "0", "aria-valuemin": "0", "aria-valuemax": "100" },
    graph.element,
  );
  const [first, last] = [make("small"), make("small")];
  const caption = makeText("small", "timeline", { "aria-hidden": "true" });
  byId("timeline").append(first, slider, caption, last);

  /** @type {bigint | undefined} Where the user has put the thumb, until a frame catches up. */
  let requested;

  function thumbGeneration() {
    const { seek, generation = "0" } = workbench.status ?? {};
    return requested ?? BigInt(seek?.to ?? generation);
  }

  function show() {
    if (!workbench.status) return;
    const { timeline } = workbench.status;
    const generation = requested ?? BigInt(workbench.status.generation);
    graph.show(timeline, generation);
    setText(first, formatShort(timeline.start, 7));
    setText(last, timeline.end === timeline.start ? "" : formatShort(timeline.end, 7));
    // A screen reader would read out every frame of a running board.
    if (workbench.status.running && document.activeElement === slider) return;
    const position = {
      generation: formatShort(String(generation)),
      end: formatShort(timeline.end),
    };
    setAttribute(
      slider,
      "aria-valuenow",
      (100 * timelineFraction(timeline, generation)).toFixed(0),
    );
    setAttribute(slider, "aria-valuetext", t("timelinePosition", position));
  }

  /**
   * Goes to a generation. One request is in flight at a time, and only the latest one waits.
   * @param {bigint} generation
   */
  async function scrub(generation) {
    const busy = requested !== undefined;
    requested = generation;
    show();
    if (busy) return;
    for (let sent; sent !== requested;) {
      sent = requested;
      workbench.send({ type: "scrub", generation: String(sent) });
      await workbench.synced();
    }
    requested = undefined;
    show();
  }

  /** @param {(start: bigint, span: bigint) => bigint} choose */
  function move(choose) {
    if (!workbench.status) return;
    const { timeline } = workbench.status;
    const [start, end] = [BigInt(timeline.start), BigInt(timeline.end)];
    const chosen = choose(start, end - start);
    scrub(clamp(chosen, start, end));
  }

  /** @param {PointerEvent} event */
  function followPointer({ clientX }) {
    const { left, width } = graph.element.getBoundingClientRect();
    const steps = BigInt(Math.round((Number(TRACK_STEPS) * (clientX - left)) / width));
    move((start, span) => start + (span * steps + TRACK_STEPS / 2n) / TRACK_STEPS);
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
    move(
      (_, span) => thumbGeneration() + ((span * hundredths) / 100n || (hundredths < 0n ? -1n : 1n)),
    );
  });
  redrawOnFrames(workbench, show);
  onLanguageChange(show);
}
