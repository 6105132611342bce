// Converts a raster to an image with one pixel for each raster pixel.
//
// This runs on up to two million pixels a frame. So it works in bands that fit in the CPU cache,
// looks up two pixels at a time, and has no data-dependent branches. The arrays are module
// constants because the JIT can then drop their bounds checks.

import { contextOf, resizeCanvas } from "../../shared/canvas.js";
import { TRAIL } from "../../shared/palette.js";
import { paletteIndexAt } from "../../shared/raster.js";

/** @import { Palette } from "../../shared/palette.js" */
/** @import { Raster } from "../../shared/raster.js" */

/** A buffer for several whole rows of pixels. No screen is this wide. */
const band = new Uint32Array(1 << 15);
/** The colour for a pixel's byte, plus 256 on a trail. */
const trailColours = new Uint32Array(512);
/** The same buffer, viewed as pairs of pixels. */
const bandOfPairs = new BigInt64Array(band.buffer);
/** The pair of colours for each pair of bytes. A frame uses few entries, so they stay cached. */
const pairs = new BigInt64Array(1 << 16);
/** @type {Uint32Array | undefined} The palette that `trailColours` and `pairs` were filled from. */
let tablesPalette;

/** A raster's image on an offscreen canvas, to be scaled onto the screen. */
export class Bitmap {
  #context = contextOf(document.createElement("canvas"));
  /** @type {Raster | undefined} */
  #raster;
  /** @type {Palette | undefined} */
  #palette;

  /**
   * Returns the image, which is redrawn only if the raster or the palette has changed.
   * @param {Raster} raster
   * @param {Palette} palette
   */
  render(raster, palette) {
    const { canvas } = this.#context;
    if (raster === this.#raster && palette === this.#palette) return canvas;
    this.#raster = raster;
    this.#palette = palette;
    resizeCanvas(canvas, raster.width, raster.height);
    putRaster(this.#context, raster, palette, 0, 0);
    return canvas;
  }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Raster} raster
 * @param {Palette} palette
 * @param {number} x
 * @param {number} y
 */
export function putRaster(context, raster, { rgba }, x, y) {
  const { width, height, paletteIndices, trails } = raster;
  if (rgba !== tablesPalette) fillTables(rgba);

  const rows = Math.floor(band.length / width);
  const image = new ImageData(new Uint8ClampedArray(band.buffer, 0, 4 * rows * width), width);
  for (let top = 0; top < height; top += rows) {
    const [first, count] = [top * width, Math.min(rows, height - top) * width];
    // A floating paste's palette indices do not fit in bytes, so they take the slow path.
    const fastCount = paletteIndices instanceof Uint8Array ? count & ~7 : 0;
    /** @param {ArrayBufferView} plane */
    const part = (plane) => new DataView(plane.buffer, plane.byteOffset + first, fastCount);
    if (trails.length > 0) colourWithTrails(part(paletteIndices), part(trails));
    else colourWithoutTrails(part(paletteIndices));
    for (let at = fastCount; at < count; at++) band[at] = rgba[paletteIndexAt(raster, first + at)];
    context.putImageData(image, x, y + top, 0, 0, width, count / width);
  }
}

/** @param {Uint32Array} rgba */
function fillTables(rgba) {
  tablesPalette = rgba;
  trailColours.set(rgba.subarray(0, 256));
  trailColours.copyWithin(256, 0);
  trailColours[256] = rgba[TRAIL];
  const halves = new Uint32Array(pairs.buffer);
  for (let pair = 0; pair < pairs.length; pair++) {
    halves[2 * pair] = rgba[pair & 255];
    halves[2 * pair + 1] = rgba[pair >> 8];
  }
}

/** @param {DataView} pixels */
function colourWithoutTrails(pixels) {
  for (let at = 0, end = pixels.byteLength >> 1; at < end; at += 4) {
    const left = pixels.getInt32(2 * at, true);
    const right = pixels.getInt32(2 * at + 4, true);
    bandOfPairs[at] = pairs[left & 0xffff];
    bandOfPairs[at + 1] = pairs[left >>> 16];
    bandOfPairs[at + 2] = pairs[right & 0xffff];
    bandOfPairs[at + 3] = pairs[right >>> 16];
  }
}

/**
 * @param {DataView} pixels
 * @param {DataView} trails
 */
function colourWithTrails(pixels, trails) {
  for (let at = 0, end = pixels.byteLength; at < end; at += 4) {
    const fourPixels = pixels.getInt32(at, true);
    const bytes = trails.getInt32(at, true);
    // The top bit of each byte that is not 0.
    const marked = ((bytes & 0x7f7f7f7f) + 0x7f7f7f7f) | bytes;
    band[at] = trailColours[(fourPixels & 255) | ((marked << 1) & 256)];
    band[at + 1] = trailColours[((fourPixels >> 8) & 255) | ((marked >> 7) & 256)];
    band[at + 2] = trailColours[((fourPixels >> 16) & 255) | ((marked >> 15) & 256)];
    band[at + 3] = trailColours[(fourPixels >>> 24) | ((marked >> 23) & 256)];
  }
}
