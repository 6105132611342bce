// A pattern's small picture, as SVG, so that it is sharp and follows the theme.

import { makeSvg } from "../../shared/dom.js";

/** A block is not blown up to fill the frame. */
const SMALLEST_SIDE = 7;
/** Up to this many cells a side, there is room for gaps between them. */
const LARGEST_WITH_GAPS = 24;

/** @param {import("../../shared/protocol.js").Thumbnail} thumbnail */
export function drawThumbnail({ width, pixels }) {
  const height = width && pixels.length / width;
  const side = Math.max(SMALLEST_SIDE, width, height);
  const size = side <= LARGEST_WITH_GAPS ? 0.88 : 1;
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
