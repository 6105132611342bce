// Converts between the camera and the view in a share link, which may be opened in a window of
// another size.

import { toBox } from "./cells.js";
import { cornersOf } from "./geometry.js";

/** @import { Camera } from "./camera.js" */
/** @import { Size } from "./geometry.js" */
/** @import { Area, SharedView } from "./protocol.js" */

/** A link's coordinates are in 256ths of a cell. */
export const SHARED_FRACTION_BITS = 8n;
/** The margin around a pattern that the camera must zoom out to fit. */
const MARGIN_PX = 16;

/**
 * @param {Camera} camera
 * @param {Size} stage
 * @returns {SharedView}
 */
export function sharedViewOf(camera, { width, height }) {
  const { x, y } = camera.exactCentre(SHARED_FRACTION_BITS);
  return {
    x: String(x),
    y: String(y),
    zoom: Math.round(1000 * camera.zoom),
    width: Math.round(width),
    height: Math.round(height),
  };
}

/**
 * Sets the camera to a link's view, zooming out only as far as is needed to show the part of the
 * pattern that the link's author saw.
 * @param {Camera} camera
 * @param {SharedView} sharedView
 * @param {Area | null} pattern
 * @param {Size} stage
 */
export function applySharedView(camera, sharedView, pattern, stage) {
  camera.centreOn({ x: BigInt(sharedView.x), y: BigInt(sharedView.y) }, SHARED_FRACTION_BITS);
  camera.zoomBy(sharedView.zoom / 1000 - camera.zoom);
  if (pattern) {
    const limit = Math.max(sharedView.width, sharedView.height);
    const corners = cornersOf(camera.layout(), toBox(pattern), limit, MARGIN_PX);
    /** @type {(axis: "x" | "y", length: keyof Size) => number} */
    const scaleToFit = (axis, length) => {
      const spanned = 2 * Math.max(...corners.map((corner) => Math.abs(corner[axis])));
      return Math.max(1, stage[length]) / Math.min(spanned, sharedView[length]);
    };
    camera.zoomBy(Math.log2(Math.min(1, scaleToFit("x", "width"), scaleToFit("y", "height"))));
  }
  // Cells of a whole number of pixels look even, and the link has rounded their size.
  const side = 2 ** camera.zoom;
  if (side > 1 && Math.abs(Math.round(side) / side - 1) < 0.001) {
    camera.zoom = Math.log2(Math.round(side));
  }
}
