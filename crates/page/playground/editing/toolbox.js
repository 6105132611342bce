// The tool buttons and the zoom buttons. The tools are at the left edge and the zoom buttons in the
// bottom right corner. On a phone, one button in that corner opens them all.

import { setIcon } from "../../shared/icons.js";
import { isCramped } from "../stage/stage.js";
import { makeFlyout } from "../widgets/flyout.js";
import { makeLabelled } from "../widgets/labels.js";
import { makeStatePicker } from "./state-picker.js";
import { makeToolButton } from "./tool-buttons.js";

/** @import { ToolSettings } from "../stage/view.js" */

/** @type {[tool: ToolSettings["tool"], name: Phrase, key: string][]} */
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

/** On a shorter stage than this, the toolbox has two columns. */
const SINGLE_COLUMN_HEIGHT_PX = 490;

/**
 * @param {Workbench} workbench
 * @param {Stage} stage
 * @param {HTMLElement} root The element that will contain them.
 */
export function makeToolbox(workbench, stage, root) {
  const tools = TOOLS.map(([tool, name, key]) =>
    makeToolButton(name, { icon: tool, key }, () => stage.setToolSettings({ tool })),
  );
  const zooms = [
    makeToolButton("zoomIn", { icon: "plus", key: "]" }, () => stage.zoom(1)),
    makeToolButton("zoomOut", { icon: "minus", key: "[" }, () => stage.zoom(-1)),
  ];
  const fit = makeToolButton("fit", { icon: "fit", key: "F" }, () =>
    workbench.send({ type: "fit" }),
  );
  const [state, states] = makeStatePicker(workbench, stage);
  const opener = makeToolButton("tools", { id: "tools-button" });
  const flyout = makeFlyout(opener, "tools");
  const toolbox = makeLabelled("div", "tools", { class: "toolbox floating", role: "group" });
  const zoomTools = makeLabelled("div", "view", {
    class: "zoom-tools floating",
    role: "group",
  });
  for (const tool of tools) tool.addEventListener("click", () => flyout.hidePopover());

  function arrange() {
    const size = root.getBoundingClientRect();
    const space = isCramped(size)
      ? "cramped"
      : size.height < SINGLE_COLUMN_HEIGHT_PX
        ? "short"
        : "full";
    if (root.dataset.space === space) return;
    root.dataset.space = space;
    flyout.hidePopover();
    toolbox.hidden = space === "cramped";
    if (toolbox.hidden) {
      flyout.replaceChildren(...tools, ...zooms);
      zoomTools.replaceChildren(fit, state, opener);
    } else {
      toolbox.replaceChildren(...tools, state);
      zoomTools.replaceChildren(...zooms, fit);
    }
  }

  function show() {
    TOOLS.forEach(([tool], index) => (tools[index].ariaPressed = String(tool === stage.tool)));
    setIcon(opener, stage.tool);
    for (const zoom of zooms) zoom.hidden = !stage.view.zooms;
  }

  new ResizeObserver(arrange).observe(root, { box: "border-box" });
  stage.onChange(show);
  return [toolbox, zoomTools, flyout, states];
}
