// The Inspect tool's card. It shows a cell among its neighbours, its next state and the reason, and
// the name of the object that it belongs to.

import { toBigCell } from "../../shared/cells.js";
import { make, setText } from "../../shared/dom.js";
import { centreOf } from "../../shared/geometry.js";
import {
  CARD_GAP_PX,
  cornersOfObject,
  makeObjectName,
  positionCard,
} from "../analysis/object-label.js";
import { onLanguageChange, t } from "../language/language.js";
import { darkScheme } from "../stage/theme.js";
import { makeSwatch, nameOfState } from "./state-picker.js";

/** @import { Inspection, RuleInfo } from "../../shared/protocol.js" */

/**
 * @param {Workbench} workbench
 * @param {Stage} stage
 */
export function makeInspector(workbench, stage) {
  const figure = make("div", { class: "figure", role: "img" });
  const sentence = make("p");
  const name = makeObjectName();
  const text = make("div", {}, name.element, sentence);
  const card = make("div", { id: "inspector", class: "floating invisible" }, figure, text);
  let drawnKey = "";

  /**
   * @param {Inspection} inspection
   * @param {RuleInfo} rule
   */
  function draw({ around, next }, rule) {
    const key = [around, next, rule.text, stage.look, darkScheme.matches, t("state")].join();
    if (key === drawnKey) return;
    drawnKey = key;
    const cells = around.map((state) =>
      state === null ? make("i") : makeSwatch(rule, stage, state),
    );
    figure.dataset.shape = rule.hexagonal ? "hexagons" : stage.look;
    figure.ariaLabel = t("becomes", {
      now: nameOfState(rule, around[4] ?? 0),
      next: nameOfState(rule, next),
    });
    figure.replaceChildren(make("div", {}, ...cells), "→", makeSwatch(rule, stage, next));
  }

  function show() {
    const { status } = workbench;
    const inspection = stage.tool === "inspect" && !status?.paste && status?.inspection;
    if (!inspection && figure.hidden) return;
    card.classList.toggle("invisible", !inspection);
    figure.hidden = !inspection;
    name.show(inspection ? status.identified : null, Boolean(status?.running));
    if (!inspection) return setText(sentence, "");
    sentence.ariaLive = status.running ? "off" : "polite";
    setText(sentence, describeFate(inspection));
    draw(inspection, status.rule);

    const { layout, element } = stage;
    const { x, y } = centreOf(layout, toBigCell(inspection.cell));
    const { offsetWidth: width, offsetHeight: height } = card;
    const clearance = 1.5 * layout.side + CARD_GAP_PX;
    const [above, below] = [y - clearance, y + clearance];
    const [first, , last] = status.identified ? cornersOfObject(layout, status.identified) : [];
    // The card avoids covering the whole object if it can, and otherwise just the cell.
    const tops = [
      Math.min(above, first?.y ?? above) - height,
      Math.max(below, last?.y ?? below),
      above - height,
    ];
    const top =
      tops.find((at) => at >= CARD_GAP_PX && at + height + CARD_GAP_PX <= element.clientHeight) ??
      below;
    positionCard(card, stage, x - width / 2, top);
  }

  workbench.on("frame", show);
  stage.onChange(show);
  darkScheme.addEventListener("change", show);
  onLanguageChange(show);
  return card;
}

/** @param {Inspection} inspection */
function describeFate({ fate, liveNeighbours: count, byArrangement }) {
  const counted = t(count === 0 ? "noNeighbours" : count === 1 ? "oneNeighbour" : "neighbours", {
    count,
  });
  const neighbours = byArrangement ? t("arranged", { neighbours: counted }) : counted;
  return t(`${fate}Fate`, { neighbours });
}
