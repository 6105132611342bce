// The camera in a link, whose reader may have another window than its writer.

import { cornersOf } from "../../shared/geometry.js";
import { toBox } from "../../shared/raster.js";

/** @import { Size } from "../../shared/geometry.js" */
/** @import { Area, SharedView } from "../../shared/protocol.js" */
/** @import { Camera } from "../../shared/camera.js" */

/** A link counts 256ths of a cell. */
export const LINK_BITS = 8n;
/** The room that is left around a pattern that would not fit otherwise. */
const MARGIN_PX = 16;

/**
 * @param {Camera} camera
 * @param {Size} stage
 * @returns {SharedView}
 */
export function sharedViewOf(camera, { width, height }) {
  const { x, y } = camera.exactCentre(LINK_BITS);
  return {
    x: String(x),
    y: String(y),
    zoom: Math.round(1000 * camera.zoom),
    width: Math.round(width),
    height: Math.round(height),
  };
}

/**
 * Aims as the link's writer did, and draws back only as far as it takes to show what they saw of
 * the pattern.
 * @param {Camera} camera
 * @param {SharedView} sharedView
 * @param {Area | null} pattern
 * @param {Size} stage
 */
export function aimAsLinked(camera, sharedView, pattern, stage) {
  camera.centreOn({ x: BigInt(sharedView.x), y: BigInt(sharedView.y) }, LINK_BITS);
  camera.zoomBy(sharedView.zoom / 1000 - camera.zoom, 0, 0);
  if (pattern) {
    const reach = Math.max(sharedView.width, sharedView.height);
    const corners = cornersOf(camera.layout({ x: 0, y: 0 }), toBox(pattern), reach, MARGIN_PX);
    /** @type {(axis: "x" | "y", length: keyof Size) => number} */
    const share = (axis, length) => {
      const spanned = 2 * Math.max(...corners.map((corner) => Math.abs(corner[axis])));
      return Math.max(1, stage[length]) / Math.min(spanned, sharedView[length]);
    };
    camera.zoomBy(Math.log2(Math.min(1, share("x", "width"), share("y", "height"))), 0, 0);
  }
  // Cells of a whole number of pixels look even, and the link has rounded their size.
  const side = 2 ** camera.zoom;
  if (side > 1 && Math.abs(Math.round(side) / side - 1) < 0.001) {
    camera.zoom = Math.log2(Math.round(side));
  }
}
