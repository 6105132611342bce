// What can be done to the selection; or, with the select tool and no selection, how to get one.

import { named, worded } from "../widgets/labels.js";
import { make, setText } from "../../shared/dom.js";
import { exact, shortened } from "../../shared/numbers.js";
import { makeFill } from "./random-fill.js";
import { makeTurnTiles, tile } from "./tool-buttons.js";

/** @import { Phrase } from "../language/language.js" */
/** @import { Workbench } from "../../shared/workbench.js" */
/** @import { Command } from "../../shared/protocol.js" */
/** @import { Clipboard } from "./clipboard.js" */

/**
 * @param {Workbench} workbench
 * @param {Clipboard} clipboard
 */
export function makeSelectionBar(workbench, clipboard) {
  /** @type {(phrase: Phrase, key: string, action: () => unknown, icon?: string) => HTMLElement} */
  const item = (phrase, key, action, icon = phrase) =>
    tile(phrase, { icon, key, id: `${phrase}-button` }, action);
  /** @param {Command} command */
  const send = (command) => () => workbench.send(command);

  const sides = [make("span"), make("span")];
  const size = make("p", { id: "selection-size" }, sides[0], " × ", sides[1]);
  const [fill, fillSettings] = makeFill(workbench);
  const first = [
    size,
    item("cut", "Ctrl+X", () => clipboard.copy("cut")),
    item("copy", "Ctrl+C", () => clipboard.copy("copy")),
  ];
  const paste = item("paste", "Ctrl+V", () => clipboard.paste());
  const last = [
    item("clearInside", "Del", send({ type: "clearInside" })),
    item("clearOutside", "Shift+Del", send({ type: "clearOutside" })),
    ...makeTurnTiles(workbench),
    item("advance", "A", send({ type: "advance" }), "step"),
    fill,
    item("deselect", "Esc", send({ type: "select", area: null }), "close"),
  ];
  const without = [
    worded("p", "selectTip"),
    item("selectAll", "Ctrl+A", send({ type: "selectAll" })),
  ];
  const bar = named("div", "selection", {
    class: "action-bar floating",
    role: "group",
    hidden: "",
  });
  bar.append(...without, ...first, paste, ...last, fillSettings);

  /** @type {boolean | undefined} */
  let selected;
  workbench.on("frame", ({ status: { selection } }) => {
    if (selection) {
      const lengths = [selection.width, selection.height];
      lengths.forEach((cells, index) => setText(sides[index], shortened(cells, 5)));
      size.title = lengths.map(exact).join(" × ");
    }
    if (selected === (selection !== null)) return;
    selected = selection !== null;
    const focused = document.activeElement;
    if (!selected) fillSettings.hidePopover();
    for (const control of [...first, ...last]) control.hidden = !selected;
    for (const control of without) control.hidden = selected;
    bar.classList.toggle("empty", !selected);
    if (bar.contains(focused) && !focused?.checkVisibility())
      (selected ? first[2] : without[1]).focus();
  });
  return bar;
}
