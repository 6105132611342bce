// The graph of population over the whole timeline. It is coloured up to the current generation, and
// has a tick at each edit.

import { make, makeSvg, setAttribute } from "../../shared/dom.js";

/** @import { Timeline } from "../../shared/protocol.js" */

/** The SVG uses the protocol's units: thousandths of the timeline, and 255ths of the peak. */
const WIDTH = 1000;
const HEIGHT = 255;
/** Just under the default speed's interval, so that no frame is skipped at that speed. */
const MIN_REDRAW_INTERVAL_MS = 80;

/**
 * How far along the timeline a generation lies, from 0 to 1.
 * @param {Timeline} timeline
 * @param {bigint} generation
 */
export function timelineFraction({ start, end }, generation) {
  const span = BigInt(end) - BigInt(start);
  if (span === 0n) return 0;
  return Math.min(1, Math.max(0, Number((10_000n * (generation - BigInt(start))) / span) / 10_000));
}

/**
 * Calls `redraw` on every frame while the board is paused, and throttles it while the board runs.
 * @param {Workbench} workbench
 * @param {() => void} redraw
 */
export function redrawOnFrames(workbench, redraw) {
  let last = -Infinity;
  workbench.on("frame", ({ status }) => {
    if (status.running && performance.now() - last < MIN_REDRAW_INTERVAL_MS) return;
    last = performance.now();
    redraw();
  });
}

export class PopulationGraph {
  #layers = ["future", "past"].map((name) => ({
    name,
    area: makeSvg("path", { class: "area" }),
    line: makeSvg("path", { class: "line" }),
  }));
  #edits = makeSvg("path");
  element = make(
    "div",
    { class: "graph", "aria-hidden": "true" },
    ...this.#layers.map(({ name, area, line }) => makeLayer(name, area, line)),
    makeLayer("edits", this.#edits),
    make("div", { class: "now" }),
  );

  /**
   * @param {Timeline} timeline
   * @param {bigint} generation
   */
  show(timeline, generation) {
    // Until a generation has passed, the graph is a flat line.
    const isEmpty = timeline.start === timeline.end || timeline.graph.length < 2;
    const heights = isEmpty ? [HEIGHT / 2, HEIGHT / 2] : timeline.graph;
    const points = heights.map(
      (height, index) => `${Math.round((WIDTH * index) / (heights.length - 1))} ${HEIGHT - height}`,
    );
    const curve = `M${points.join("L")}`;
    for (const { area, line } of this.#layers) {
      setAttribute(line, "d", curve);
      setAttribute(area, "d", isEmpty ? "" : `${curve}V${HEIGHT}H0z`);
    }
    setAttribute(this.#edits, "d", timeline.edits.map((at) => `M${at} 0V${HEIGHT}`).join(""));
    this.element.style.setProperty("--now", `${100 * timelineFraction(timeline, generation)}%`);
  }
}

/**
 * @param {string} name
 * @param {SVGElement[]} paths
 */
function makeLayer(name, ...paths) {
  const viewBox = `0 0 ${WIDTH} ${HEIGHT}`;
  return makeSvg("svg", { class: name, viewBox, preserveAspectRatio: "none" }, ...paths);
}
