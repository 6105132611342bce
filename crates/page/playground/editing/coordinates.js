// The coordinates at the end of the status line.

import { byId, setText } from "../../shared/dom.js";
import { formatShort } from "../../shared/numbers.js";
import { onLanguageChange, t } from "../language/language.js";

/**
 * Shows the top left of the paste or the selection, and the cell under the mouse.
 * @param {Workbench} workbench
 * @param {Stage} stage
 */
export function setUpCoordinates(workbench, stage) {
  /** @param {bigint | string} number */
  const formatCoordinate = (number) =>
    String(number).replace(/\d+/, (digits) => formatShort(digits));
  /** @param {{ x: bigint | string, y: bigint | string }} cell */
  const position = ({ x, y }) => t("cursorAt", { x: formatCoordinate(x), y: formatCoordinate(y) });

  function show() {
    const { mouse, followsCamera } = stage;
    const area = workbench.status?.paste ?? workbench.status?.selection;
    const cell = mouse && followsCamera && stage.view.cellAt(mouse);
    const parts = [
      area && t("cornerAt", { position: position(area.corner) }),
      cell && (area ? t("pointerAt", { position: position(cell) }) : position(cell)),
    ];
    setText(byId("coordinates"), parts.filter(Boolean).join(" · "));
  }
  workbench.on("frame", show);
  stage.element.addEventListener("pointermove", show);
  stage.element.addEventListener("pointerleave", show);
  onLanguageChange(show);
}
