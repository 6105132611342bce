// Writes the HTML that embeds a board in another page.

import { LINK_BITS } from "../stage/shared-view.js";

/** @import { ShareLink, Look, SharedView } from "../../shared/protocol.js" */

/** An embed's speed, unless it is told another. */
const USUAL_RATE = "10";

/**
 * @param {string} site
 * @param {ShareLink} link
 * @param {{ id?: string, look: Look, sharedView: SharedView | null }} board `id` names a pattern of the
 *   library that has not been touched. Without a shared view, the embed frames the pattern by itself.
 */
export function writeSnippet(site, link, { id, look, sharedView }) {
  const isNamed = id !== undefined && link.generation === "0";
  const attributes = [
    isNamed && `pattern="${escaped(id)}"`,
    look === "stones" && `preset="stones"`,
    link.rate !== USUAL_RATE && `speed="${link.rate}"`,
    sharedView && `view="${viewOf(sharedView)}"`,
    "autoplay",
  ];
  const content = isNamed ? "" : `\n${escaped(link.file)}`;
  const element = `<life-loom ${attributes.filter(Boolean).join(" ")}>${content}</life-loom>`;
  return `<script src="${escaped(site)}embed.js" async></script>\n${element}`;
}

/** @param {string} text */
function escaped(text) {
  /** @type {Record<string, string>} */
  const names = { "&": "amp", "<": "lt", ">": "gt", '"': "quot" };
  return text.replace(/[&<>"]/g, (sign) => `&${names[sign]};`);
}

/**
 * The cells in the window: left, top, width and height.
 * @param {SharedView} sharedView
 */
function viewOf({ x, y, zoom, width, height }) {
  const whole = Math.floor(zoom / 1000);
  /** @param {number} pixels */
  const cells = (pixels) => {
    const scaled = BigInt(Math.round(256 * pixels * 2 ** (whole - zoom / 1000)));
    return scaled >> BigInt(whole + 8) || 1n;
  };
  const [columns, rows] = [cells(width), cells(height)];
  return [
    (BigInt(x) >> LINK_BITS) - columns / 2n,
    (BigInt(y) >> LINK_BITS) - rows / 2n,
    columns,
    rows,
  ].join(" ");
}
