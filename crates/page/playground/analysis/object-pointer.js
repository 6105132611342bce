// A button with an arrow towards the nearest highlighted object, while none is in view. It brings
// that object to the middle.

import { toBox } from "../../shared/cells.js";
import { centreOf } from "../../shared/geometry.js";
import { makeButton } from "../widgets/labels.js";
import { positionCard } from "./object-label.js";

/** How far the button lies from the middle, as a fraction of the stage. The tools are further out. */
const DISTANCE = 0.3;

/**
 * @param {Workbench} workbench
 * @param {Stage} stage
 */
export function makeObjectPointer(workbench, stage) {
  /** @type {import("../../shared/cells.js").BigCell} */
  let target = { x: 0n, y: 0n };
  const button = makeButton("showObject", () => stage.centreOn(target), {
    id: "object-pointer",
    class: "floating",
    "data-icon": "arrow",
    hidden: "",
  });

  workbench.on("frame", ({ status }) => {
    const area = stage.followsCamera ? status.highlightedElsewhere : null;
    if (button.hidden !== !area) button.hidden = !area;
    if (!area) return;
    const { left, top, right, bottom } = toBox(area);
    target = { x: (left + right) / 2n, y: (top + bottom) / 2n };
    const { clientWidth: width, clientHeight: height } = stage.element;
    const { x, y } = centreOf(stage.layout, target);
    const angle = Math.atan2(y - height / 2, x - width / 2);
    button.style.setProperty("--angle", `${angle}rad`);
    positionCard(
      button,
      stage,
      width * (0.5 + DISTANCE * Math.cos(angle)) - button.offsetWidth / 2,
      height * (0.5 + DISTANCE * Math.sin(angle)) - button.offsetHeight / 2,
    );
  });
  return button;
}
