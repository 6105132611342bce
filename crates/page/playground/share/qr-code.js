// Shows a QR code: small in the dialog, and after a click as large as the window.

import { make, makeSvg } from "../../shared/dom.js";
import { makeLabelled, makeText } from "../widgets/labels.js";

/** @import { QrCode } from "../../shared/protocol.js" */

/** The light margin that a scanner needs, in modules (the code's squares). */
const QUIET_ZONE = 4;

export function makeQrButton() {
  const [small, large] = [0, 1].map(() =>
    makeLabelled("span", "qrCode", { class: "qr", role: "img" }),
  );
  const close = makeLabelled("button", "close", { "data-icon": "close" });
  const fullscreen = makeLabelled("dialog", "qrCode", { id: "qr-fullscreen" }, large, close);
  const element = make("button", { type: "button", id: "qr-button" }, small);
  element.append(makeText("span", "enlargeQr", { "data-icon": "fit" }));
  document.body.append(fullscreen);
  element.addEventListener("click", () => fullscreen.showModal());
  fullscreen.addEventListener("click", () => fullscreen.close());

  /** @param {QrCode | null} code */
  function show(code) {
    element.hidden = !code;
    for (const frame of [small, large]) frame.replaceChildren(...(code ? [draw(code)] : []));
  }
  return { element, show };
}

/** @param {QrCode} code */
function draw({ rows }) {
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(({ index, 0: { length } }) => {
      return `M${index} ${y}h${length}v1h-${length}z`;
    }),
  );
  const side = rows.length + 2 * QUIET_ZONE;
  const viewBox = `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`;
  return makeSvg("svg", { viewBox }, makeSvg("path", { d: runs.join("") }));
}
