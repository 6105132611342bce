// Colours a picture in, with one pixel for each of its own.
//
// This runs for up to two million pixels a frame. So it works in bands that stay in the cache until
// they are copied, looks two pixels up at a time, and has no branch that a soup could make
// unpredictable. The arrays are constants because that spares the loops their bounds checks.

import { contextOf, resize } from "../../shared/canvas.js";
import { TRAIL } from "../../shared/palette.js";
import { inkAt } from "../../shared/raster.js";

/** @import { Palette } from "../../shared/palette.js" */
/** @import { Picture } from "../../shared/raster.js" */

/** Some whole rows of pixels. No screen is this wide. */
const band = new Uint32Array(1 << 15);
/** The colour for a pixel's byte, plus 256 on a trail. */
const shades = new Uint32Array(512);
/** The band again, by pairs of pixels. */
const bandOfPairs = new BigInt64Array(band.buffer);
/** Two colours, for two bytes. A picture uses few of these, so they too stay in the cache. */
const pairs = new BigInt64Array(1 << 16);
/** @type {Uint32Array | undefined} The colours that the two tables are of. */
let tabled;

/** A picture as an image, to be scaled onto the screen. */
export class Bitmap {
  #context = contextOf(document.createElement("canvas"));
  /** @type {Picture | undefined} */
  #picture;
  /** @type {Palette | undefined} */
  #palette;

  /**
   * The image, made anew only if the picture or the palette has changed.
   * @param {Picture} picture
   * @param {Palette} palette
   */
  of(picture, palette) {
    const { canvas } = this.#context;
    if (picture === this.#picture && palette === this.#palette) return canvas;
    this.#picture = picture;
    this.#palette = palette;
    resize(canvas, picture.width, picture.height);
    putPicture(this.#context, picture, palette, 0, 0);
    return canvas;
  }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Picture} picture
 * @param {Palette} palette
 * @param {number} x
 * @param {number} y
 */
export function putPicture(context, picture, { words }, x, y) {
  const { width, height, inks, trails } = picture;
  if (words !== tabled) fillTables(words);

  const rows = Math.floor(band.length / width);
  const image = new ImageData(new Uint8ClampedArray(band.buffer, 0, 4 * rows * width), width);
  for (let top = 0; top < height; top += rows) {
    const [first, count] = [top * width, Math.min(rows, height - top) * width];
    // The inks of a paste do not fit in bytes.
    const quick = inks instanceof Uint8Array ? count & ~7 : 0;
    /** @param {ArrayBufferView} plane */
    const part = (plane) => new DataView(plane.buffer, plane.byteOffset + first, quick);
    if (trails.length > 0) colourWithTrails(part(inks), part(trails));
    else colourPlainly(part(inks));
    for (let at = quick; at < count; at++) band[at] = words[inkAt(picture, first + at)];
    context.putImageData(image, x, y + top, 0, 0, width, count / width);
  }
}

/** @param {Uint32Array} words */
function fillTables(words) {
  tabled = words;
  shades.set(words.subarray(0, 256));
  shades.copyWithin(256, 0);
  shades[256] = words[TRAIL];
  const halves = new Uint32Array(pairs.buffer);
  for (let two = 0; two < pairs.length; two++) {
    halves[2 * two] = words[two & 255];
    halves[2 * two + 1] = words[two >> 8];
  }
}

/** @param {DataView} pixels */
function colourPlainly(pixels) {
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
    const four = pixels.getInt32(at, true);
    const bytes = trails.getInt32(at, true);
    // The top bit of each byte that is not 0.
    const marked = ((bytes & 0x7f7f7f7f) + 0x7f7f7f7f) | bytes;
    band[at] = shades[(four & 255) | ((marked << 1) & 256)];
    band[at + 1] = shades[((four >> 8) & 255) | ((marked >> 7) & 256)];
    band[at + 2] = shades[((four >> 16) & 255) | ((marked >> 15) & 256)];
    band[at + 3] = shades[(four >>> 24) | ((marked >> 23) & 256)];
  }
}
