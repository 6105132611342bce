// The tools, and the buttons that zoom. With room, the tools are a rail at the left edge and the
// zoom is in the corner; on a phone, one button in the corner opens them all.

import { setIcon } from "../../shared/icons.js";
import { named } from "../widgets/labels.js";
import { isCramped } from "../stage/stage.js";
import { makeFlyout } from "../widgets/flyout.js";
import { makeStatePicker } from "./state-picker.js";
import { tile } from "./tool-buttons.js";

/** @import { Phrase } from "../language/language.js" */
/** @import { Workbench } from "../../shared/workbench.js" */
/** @import { Stage } from "../stage/stage.js" */
/** @import { Choices } from "../stage/view.js" */

/** @type {[tool: Choices["tool"], name: Phrase, key: string][]} */
const TOOLS = [
  ["draw", "draw", "D"],
  ["erase", "erase", "E"],
  ["line", "line", "N"],
  ["rectangle", "rectangle", "O"],
  ["filledRectangle", "solid", "P"],
  ["select", "select", "S"],
  ["inspect", "inspect", "I"],
  ["pan", "pan", "H"],
];

/** A lower stage than this, in CSS pixels, has room for the rail only in two columns. */
const RAIL_PX = 490;

/**
 * @param {Workbench} workbench
 * @param {Stage} stage
 * @param {HTMLElement} root What they will stand in.
 */
export function makeToolbox(workbench, stage, root) {
  const tools = TOOLS.map(([tool, name, key]) =>
    tile(name, { icon: tool, key }, () => stage.choose({ tool })),
  );
  const zooms = [
    tile("zoomIn", { icon: "plus", key: "]" }, () => stage.zoom(1)),
    tile("zoomOut", { icon: "minus", key: "[" }, () => stage.zoom(-1)),
  ];
  const fit = tile("fit", { icon: "fit", key: "F" }, () => workbench.send({ type: "fit" }));
  const [state, states] = makeStatePicker(workbench, stage);
  const opener = tile("tools", { id: "tools-button" });
  const flyout = makeFlyout(opener, "tools");
  const rail = named("div", "tools", { class: "toolbox floating", role: "group" });
  const corner = named("div", "zoomTools", { class: "corner floating", role: "group" });
  for (const tool of tools) tool.addEventListener("click", () => flyout.hidePopover());

  function arrange() {
    const size = root.getBoundingClientRect();
    const room = isCramped(size) ? "cramped" : size.height < RAIL_PX ? "low" : "ample";
    if (root.dataset.room === room) return;
    root.dataset.room = room;
    flyout.hidePopover();
    rail.hidden = room === "cramped";
    if (rail.hidden) {
      flyout.replaceChildren(...tools, ...zooms);
      corner.replaceChildren(fit, state, opener);
    } else {
      rail.replaceChildren(...tools, state);
      corner.replaceChildren(...zooms, fit);
    }
  }

  function show() {
    TOOLS.forEach(([tool], index) => (tools[index].ariaPressed = String(tool === stage.tool)));
    setIcon(opener, stage.tool);
    for (const zoom of zooms) zoom.hidden = !stage.view.zooms;
  }

  new ResizeObserver(arrange).observe(root, { box: "border-box" });
  stage.onChange(show);
  return [rail, corner, flyout, states];
}
