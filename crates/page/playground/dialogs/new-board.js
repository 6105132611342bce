// The New board dialog: an empty board that is unbounded, walled or wrapped, of any size.

import { openBoard } from "../board/opening.js";
import { VERBATIM, worded } from "../widgets/labels.js";
import { make } from "../../shared/dom.js";
import { say } from "../language/language.js";
import { exact } from "../../shared/numbers.js";
import { actions, form, narrowed, radios } from "../widgets/forms.js";
import { Sheet } from "../widgets/dialog.js";

const LONGEST_SIDE = 2_000_000_000;

/**
 * Returns the function that opens it.
 * @param {import("../../shared/workbench.js").Workbench} workbench
 */
export function makeNewBoard(workbench) {
  const sheet = new Sheet("new-board", "newBoard");
  const edges = radios(
    "edges",
    /** @type {const} */ (["unbounded", "walled", "wrapped"]).map((value) => ({
      value,
      name: `edges.${value}`,
      about: `edges.${value}.about`,
    })),
  );
  const sides = ["64", "48"].map((value) =>
    make("input", {
      value,
      inputmode: "numeric",
      "aria-describedby": sheet.problem.id,
      ...VERBATIM,
    }),
  );
  const labels = [worded("label", "width"), worded("label", "height")];
  labels.forEach((label, index) => label.append(sides[index]));
  const size = make("fieldset", { class: "row", disabled: "" }, ...labels);

  function create() {
    const [width, height] = sides.map(({ value }) => (size.disabled ? 0 : sideOf(value)));
    if (width === undefined || height === undefined) {
      sheet.complain(say("badSize", { most: exact(String(LONGEST_SIDE)) }));
      sides[width === undefined ? 0 : 1].focus();
    } else openBoard(workbench, { kind: "blank", edges: edges.chosen(), width, height });
  }

  const submit = worded("button", "create", { class: "primary" });
  sheet.element.append(form(create, edges.element, size, sheet.problem, actions(submit)));
  sheet.element.addEventListener("input", () => {
    size.disabled = edges.chosen() === "unbounded";
    sheet.complain("");
  });
  sheet.answers(["badRule", "badMessage"]);
  workbench.on("opened", () => sheet.finish());
  return () => {
    sheet.open();
    submit.focus({ preventScroll: true });
  };
}

/** @param {string} text */
function sideOf(text) {
  const side = Number(narrowed(text).replaceAll(",", ""));
  return Number.isInteger(side) && side >= 1 && side <= LONGEST_SIDE ? side : undefined;
}
