// The Inspect tool's card. It shows a cell among its neighbours, its next state and the reason, and
// the name of the object that it belongs to. It is loaded when the tool is first chosen.

import { toBigCell } from "../../shared/cells.js";
import { make, setText } from "../../shared/dom.js";
import { centreOf } from "../../shared/geometry.js";
import {
  CARD_GAP_PX,
  cornersOfObject,
  makeObjectName,
  positionCard,
} from "../analysis/object-label.js";
import { addPhrases, onLanguageChange, t } from "../language/language.js";
import * as phrases from "../language/on-first-use/inspector.js";
import { currentThemeName, darkScheme } from "../stage/theme.js";
import { describeChange, describeFate } from "./fate-text.js";
import { makeSwatch } from "./state-picker.js";

/** @import { Inspection, RuleInfo } from "../../shared/protocol.js" */

addPhrases(phrases);

/**
 * @param {Workbench} workbench
 * @param {Stage} stage
 * @param {HTMLElement} parent
 */
export function addInspector(workbench, stage, parent) {
  const figure = make("div", { class: "figure", role: "img" });
  const sentence = make("p");
  const row = make("code");
  const name = makeObjectName();
  const text = make("div", {}, name.element, sentence, row);
  const card = make("div", { id: "inspector", class: "floating invisible" }, figure, text);
  // It cannot be measured until it is in the page.
  parent.append(card);
  let drawnKey = "";

  /**
   * @param {Inspection} inspection
   * @param {RuleInfo} rule
   */
  function draw(inspection, rule) {
    const { around, next, reason } = inspection;
    const deciding = reason?.kind === "tree" ? reason.deciding : [];
    const key = JSON.stringify([
      around,
      next,
      deciding,
      rule,
      stage.look,
      currentThemeName(),
      t("state"),
    ]);
    if (key === drawnKey) return;
    drawnKey = key;
    const cells = around.map((state) =>
      state === null ? make("i") : makeSwatch(rule, stage, state),
    );
    for (const place of deciding) cells[place].classList.add("deciding");
    figure.dataset.shape = rule.hexagonal ? "hexagons" : stage.look;
    figure.ariaLabel = describeChange(inspection, rule);
    // Under Larger than Life, the board outlines the neighbourhood.
    const now = rule.range ? cells[4] : make("div", {}, ...cells);
    figure.replaceChildren(now, "→", makeSwatch(rule, stage, next));
  }

  function show() {
    const { status } = workbench;
    const inspection = stage.tool === "inspect" && !status?.paste && status?.inspection;
    if (!inspection && figure.hidden) return;
    card.classList.toggle("invisible", !inspection);
    figure.hidden = !inspection;
    name.show(inspection ? status.identified : null, Boolean(status?.running));
    setText(row, inspection && inspection.reason?.kind === "row" ? inspection.reason.text : "");
    if (!inspection) return setText(sentence, "");
    sentence.ariaLive = status.running ? "off" : "polite";
    setText(sentence, describeFate(inspection, status.rule));
    draw(inspection, status.rule);

    const { layout, element } = stage;
    const { x, y } = centreOf(layout, toBigCell(inspection.cell));
    const { offsetWidth: width, offsetHeight: height } = card;
    /** @param {number} range */
    const besideSquare = (range) => {
      const clearance = (range + 0.5) * layout.side + CARD_GAP_PX;
      return [y - clearance, y + clearance];
    };
    const [above, below] = besideSquare(1);
    const [aboveRange, belowRange] = besideSquare(status.rule.range ?? 1);
    const [first, , last] = status.identified ? cornersOfObject(layout, status.identified) : [];
    // The card avoids covering the object and the range if it can, and otherwise just the cell.
    const tops = [
      Math.min(aboveRange, first?.y ?? above) - height,
      Math.max(belowRange, last?.y ?? below),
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
  show();
  return card;
}
