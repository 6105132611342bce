// The population graph: the whole timeline, in colour up to the generation that is showing, with a
// mark at each edit.

import { make, makeSvg, setAttribute } from "../../shared/dom.js";

/** @import { Timeline } from "../../shared/protocol.js" */

/** The graph's own units: edits come in thousandths, and populations in 255ths of the peak. */
const WIDTH = 1000;
const HEIGHT = 255;
/** Just under the usual speed's interval, so that none of its frames is skipped. */
const LEAST_INTERVAL_MS = 80;

/**
 * How far along the timeline a generation lies, from 0 to 1.
 * @param {Timeline} timeline
 * @param {bigint} generation
 */
export function shareOf({ start, end }, generation) {
  const span = BigInt(end) - BigInt(start);
  if (span === 0n) return 0;
  return Math.min(1, Math.max(0, Number((10_000n * (generation - BigInt(start))) / span) / 10_000));
}

/**
 * Calls `redraw` for every frame of a still board, and for fewer of a running one.
 * @param {import("../../shared/workbench.js").Workbench} workbench
 * @param {() => void} redraw
 */
export function redrawOnFrames(workbench, redraw) {
  let last = -Infinity;
  workbench.on("frame", ({ status }) => {
    if (status.running && performance.now() - last < LEAST_INTERVAL_MS) return;
    last = performance.now();
    redraw();
  });
}

export class Graph {
  #layers = ["ahead", "passed"].map((name) => ({
    name,
    area: makeSvg("path", { class: "area" }),
    line: makeSvg("path", { class: "line" }),
  }));
  #edits = makeSvg("path");
  element = make(
    "div",
    { class: "graph", "aria-hidden": "true" },
    ...this.#layers.map(({ name, area, line }) => layer(name, area, line)),
    layer("edits", this.#edits),
    make("div", { class: "now" }),
  );

  /**
   * @param {Timeline} timeline
   * @param {bigint} generation
   */
  show(timeline, generation) {
    // Until a generation has passed there is only a track.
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
    this.element.style.setProperty("--now", `${100 * shareOf(timeline, generation)}%`);
  }
}

/**
 * @param {string} name
 * @param {SVGElement[]} paths
 */
function layer(name, ...paths) {
  const viewBox = `0 0 ${WIDTH} ${HEIGHT}`;
  return makeSvg("svg", { class: name, viewBox, preserveAspectRatio: "none" }, ...paths);
}
