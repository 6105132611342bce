// Draws a pattern's thumbnail as SVG, so that it is sharp and follows the theme.

import { make, makeSvg } from "../../shared/dom.js";

/** @import { Thumbnail } from "../../shared/protocol.js" */

/** A thumbnail spans at least this many cells, so that a tiny pattern is not blown up. */
const MIN_SIDE = 7;
/** Up to this many cells a side, there is room for gaps between them. */
const MAX_SIDE_WITH_GAPS = 24;

/** @param {Thumbnail} thumbnail */
export function drawThumbnail({ width, pixels }) {
  const height = width && pixels.length / width;
  const side = Math.max(MIN_SIDE, width, height);
  const size = side <= MAX_SIDE_WITH_GAPS ? 0.88 : 1;
  const squares = { faint: "", full: "" };
  [...pixels].forEach((digit, index) => {
    if (digit === "0") return;
    const square = `M${index % width} ${Math.floor(index / width)}h${size}v${size}h-${size}z`;
    squares[digit < "8" ? "faint" : "full"] += square;
  });
  const viewBox = `${(width - side) / 2} ${(height - side) / 2} ${side} ${side}`;
  return makeSvg(
    "svg",
    { class: "thumbnail", viewBox, "aria-hidden": "true" },
    ...Object.entries(squares).map(([name, d]) => makeSvg("path", { class: name, d })),
  );
}

/**
 * A button that opens a pattern or a board: its thumbnail, its name, and lines of description.
 * @param {string} id Unique in the page.
 * @param {Thumbnail} thumbnail
 * @param {string} name
 * @param {HTMLElement[]} description
 */
export function makeThumbnailCard(id, thumbnail, name, ...description) {
  return make(
    "button",
    { class: "card", "aria-labelledby": id, "aria-describedby": `${id}-about` },
    drawThumbnail(thumbnail),
    make("strong", { id }, name),
    make("span", { id: `${id}-about` }, ...description),
  );
}
