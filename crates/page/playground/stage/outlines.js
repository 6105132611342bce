// The outlines that lie over the cells, in every view: the grid's boundary, the selection, the
// paste, objects, and the cells that are pointed at. They are paths in one SVG, styled by stage.css, so that
// moving one repaints no cell.

import { makeSvg } from "../../shared/dom.js";
import { HEXAGON, cornersOf, middleOf } from "../../shared/geometry.js";
import { toBox, toSpot } from "../../shared/raster.js";

/** @import { Area, Boundary, Span, Status } from "../../shared/protocol.js" */
/** @import { Layout, Place, Size } from "../../shared/geometry.js" */
/** @import { Spot } from "../../shared/raster.js" */

/** @typedef {{ hover?: Spot, cursor?: Spot }} Pointed The cells under the mouse and the keyboard. */

/** From the bottom layer up. */
const NAMES = /** @type {const} */ ([
  "outside",
  "walls",
  "seams",
  "highlighted",
  "identified",
  "selection",
  "paste",
  "neighbours",
  "inspected",
  "hover",
  "cursor-halo",
  "cursor",
]);

/** The outline of a cell is never smaller than this, in CSS pixels. */
const SMALLEST_OUTLINE = 6;
const OBJECT_MARGIN = 3;

export class Marks {
  #paths = NAMES.map((name) => makeSvg("path", { class: name }));
  element = makeSvg("svg", { class: "marks", "aria-hidden": "true" }, ...this.#paths);

  /**
   * @param {Pick<Status, "grid" | "selection" | "paste" | "inspection" | "identified" | "highlighted">} status
   * @param {Pointed} pointed
   * @param {Size} stage
   * @param {() => Layout} measure Called only if there is something to mark.
   */
  show(
    { grid, selection, paste, inspection, identified, highlighted },
    { hover, cursor },
    stage,
    measure,
  ) {
    /** @type {Partial<Record<(typeof NAMES)[number], string>>} */
    const outlines = {};
    if (
      grid ||
      selection ||
      paste ||
      inspection ||
      identified ||
      highlighted.length > 0 ||
      hover ||
      cursor
    ) {
      const layout = measure();
      const { origin } = layout;
      const reach = stage.width + stage.height + Math.abs(origin.x) + Math.abs(origin.y);
      if (grid) {
        const edge = polygon(cornersOf(layout, boxOf(grid), reach, 1));
        outlines.outside = polygon(cornersOf(layout, {}, reach, 0)) + edge;
        outlines[grid.joined ? "seams" : "walls"] = edge;
      }
      /** @type {(area: Area) => string} */
      const boxed = (area) => polygon(cornersOf(layout, toBox(area), reach, OBJECT_MARGIN));
      outlines.highlighted = highlighted.map(boxed).join("");
      outlines.identified = identified?.areas.map(boxed).join("");
      if (selection) outlines.selection = polygon(cornersOf(layout, toBox(selection), reach, 1));
      if (paste) outlines.paste = polygon(cornersOf(layout, toBox(paste), reach, 1));
      if (inspection) {
        const { x, y } = toSpot(inspection.cell);
        const around = inspection.around.map((state, index) => {
          const cell = { x: x + BigInt((index % 3) - 1), y: y + BigInt(Math.floor(index / 3) - 1) };
          return state === null || index === 4 ? "" : outline(layout, cell);
        });
        outlines.neighbours = around.join("");
        outlines.inspected = outline(layout, { x, y });
      }
      if (hover && layout.side >= SMALLEST_OUTLINE) outlines.hover = outline(layout, hover);
      if (cursor) outlines.cursor = outlines["cursor-halo"] = outline(layout, cursor);
    }
    NAMES.forEach((name, index) => {
      const [path, data] = [this.#paths[index], outlines[name] ?? ""];
      if (path.getAttribute("d") !== data) path.setAttribute("d", data);
    });
  }
}

/** @param {Boundary} grid A tube lacks two of its sides. */
function boxOf({ columns, rows }) {
  /** @param {Span | null} span */
  const ends = (span) =>
    span ? [0, span.length].map((at) => BigInt(span.start) + BigInt(at)) : [];
  const [[left, right], [top, bottom]] = [columns, rows].map(ends);
  return { left, top, right, bottom };
}

/**
 * @param {Layout} layout
 * @param {Spot} cell
 */
function outline(layout, cell) {
  const middle = middleOf(layout, cell);
  const side = Math.max(SMALLEST_OUTLINE, layout.side);
  const square = [-0.5, 0.5, 0.5, -0.5].map((x, index) => ({ x, y: index < 2 ? -0.5 : 0.5 }));
  const corners = layout.hexagonal ? HEXAGON : square;
  return polygon(corners.map(({ x, y }) => ({ x: middle.x + x * side, y: middle.y + y * side })));
}

/** @param {Place[]} corners */
function polygon(corners) {
  // A cell can be further from the window than a path's numbers go.
  if (!corners.every(({ x, y }) => Math.hypot(x, y) < 1e7)) return "";
  return `M${corners.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}Z`;
}
