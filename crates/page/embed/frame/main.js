// The script of the site's `embed.html`, the page that frame.js shows. It has one <life-loom>, which
// is a copy of the element in the outer page.

import { setAttribute, setText } from "../../shared/dom.js";
import { LifeLoom } from "../element.js";
import "../main.js";
import { COLOUR_PROPERTIES } from "./frame.js";

/** @import { Copy } from "./frame.js" */

const board = new LifeLoom();

addEventListener("message", (/** @type {MessageEvent<Copy>} */ { source, data, ports }) => {
  if (source !== parent || !data?.attributes) return;
  // Setting an attribute or the text restarts the board, so only changes are applied.
  for (const name of LifeLoom.observedAttributes) {
    const value = data.attributes[name];
    if (value === undefined) board.removeAttribute(name);
    else setAttribute(board, name, value);
  }
  setText(board, data.text);
  for (const name of COLOUR_PROPERTIES) {
    document.documentElement.style.setProperty(name, data.colours[name]);
  }
  if (!board.isConnected) document.body.append(board);
  ports[0]?.postMessage("shown");
});
