// The inspect tool's card: a cell among its neighbours, what it becomes, and one sentence on why,
// under the name of the object that it is part of.

import { make, setText } from "../../shared/dom.js";
import { cornersOfObject, makeName } from "../analysis/object-label.js";
import { onLanguageChange, say } from "../language/language.js";
import { clamp, middleOf } from "../../shared/geometry.js";
import { darkTheme } from "../../shared/palette.js";
import { toSpot } from "../../shared/raster.js";
import { makeSwatch, nameOfState } from "./state-picker.js";

/** @import { Workbench } from "../../shared/workbench.js" */
/** @import { Inspection, RuleInfo } from "../../shared/protocol.js" */
/** @import { Stage } from "../stage/stage.js" */

/** Between the card and the cell's neighbours, or the edge of the stage, in CSS pixels. */
const GAP = 10;

/**
 * @param {Workbench} workbench
 * @param {Stage} stage
 */
export function makeInspector(workbench, stage) {
  const figure = make("div", { class: "figure", role: "img" });
  const sentence = make("p");
  const name = makeName();
  const words = make("div", {}, name.element, sentence);
  const card = make("div", { id: "inspector", class: "floating silent" }, figure, words);
  let drawn = "";

  /**
   * @param {Inspection} inspection
   * @param {RuleInfo} rule
   */
  function draw({ around, next }, rule) {
    const key = [around, next, rule.text, stage.look, darkTheme.matches, say("state")].join();
    if (key === drawn) return;
    drawn = key;
    const cells = around.map((state) =>
      state === null ? make("i") : makeSwatch(rule, stage, state),
    );
    figure.dataset.shape = rule.hexagonal ? "hexagons" : stage.look;
    figure.ariaLabel = say("becomes", {
      now: nameOfState(rule, around[4] ?? 0),
      next: nameOfState(rule, next),
    });
    figure.replaceChildren(make("div", {}, ...cells), "→", makeSwatch(rule, stage, next));
  }

  function show() {
    const { status } = workbench;
    const inspection = stage.tool === "inspect" && !status?.paste && status?.inspection;
    if (!inspection && figure.hidden) return;
    card.classList.toggle("silent", !inspection);
    figure.hidden = !inspection;
    name.show(inspection ? status.identified : null, Boolean(status?.running));
    if (!inspection) return setText(sentence, "");
    sentence.ariaLive = status.running ? "off" : "polite";
    setText(sentence, explain(inspection));
    draw(inspection, status.rule);

    const { layout, element } = stage;
    const { x, y } = middleOf(layout, toSpot(inspection.cell));
    const { offsetWidth: width, offsetHeight: height } = card;
    const clearance = 1.5 * layout.side + GAP;
    const [above, below] = [y - clearance, y + clearance];
    const [first, , last] = status.identified ? cornersOfObject(layout, status.identified) : [];
    // It keeps clear of the whole object if it can, and otherwise of the cell.
    const tops = [
      Math.min(above, first?.y ?? above) - height,
      Math.max(below, last?.y ?? below),
      above - height,
    ];
    const top = tops.find((at) => at >= GAP && at + height + GAP <= element.clientHeight) ?? below;
    const place = [
      clamp(x - width / 2, GAP, element.clientWidth - width - GAP),
      clamp(top, GAP, element.clientHeight - height - GAP),
    ];
    card.style.translate = place.map((length) => `${Math.round(length)}px`).join(" ");
  }

  workbench.on("frame", show);
  stage.onChange(show);
  darkTheme.addEventListener("change", show);
  onLanguageChange(show);
  return card;
}

/** @param {Inspection} inspection */
function explain({ fate, liveNeighbours: count, byArrangement }) {
  const counted = say(count === 0 ? "noNeighbours" : count === 1 ? "oneNeighbour" : "neighbours", {
    count,
  });
  const neighbours = byArrangement ? say("arranged", { neighbours: counted }) : counted;
  return say(`${fate}Fate`, { neighbours });
}
