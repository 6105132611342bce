// Shows a QR code: small in the dialog, and at a click as large as the window, for a room to scan.

import { named, worded } from "../widgets/labels.js";
import { make, makeSvg } from "../../shared/dom.js";

/** @import { QrCode } from "../../shared/protocol.js" */

/** The light margin that a reader needs, in modules. */
const QUIET_ZONE = 4;

export function makeQrButton() {
  const [small, large] = [0, 1].map(() => named("span", "qrCode", { class: "qr", role: "img" }));
  const close = named("button", "close", { "data-icon": "close" });
  const poster = named("dialog", "qrCode", { id: "qr-poster" }, large, close);
  const element = make("button", { type: "button", id: "qr-button" }, small);
  element.append(worded("span", "enlargeQr", { "data-icon": "fit" }));
  document.body.append(poster);
  element.addEventListener("click", () => poster.showModal());
  poster.addEventListener("click", () => poster.close());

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
