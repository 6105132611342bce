// The New board dialog: an empty board that is unbounded, walled or wrapped, of any size.

import { make } from "../../shared/dom.js";
import { formatExact } from "../../shared/numbers.js";
import { openBoard } from "../board/opening.js";
import { t } from "../language/language.js";
import { Dialog } from "../widgets/dialog.js";
import {
  NO_AUTOCORRECT,
  makeActions,
  makeForm,
  makeRadios,
  toHalfWidth,
} from "../widgets/forms.js";
import { makeText } from "../widgets/labels.js";

const MAX_SIDE = 2_000_000_000;

/**
 * Builds the dialog, and returns a function that opens it.
 * @param {Workbench} workbench
 */
export function makeNewBoardDialog(workbench) {
  const dialog = new Dialog("new-board", "newBoard");
  const edges = makeRadios("edges", ["unbounded", "walled", "wrapped"]);
  const sides = ["64", "48"].map((value) =>
    make("input", {
      value,
      inputmode: "numeric",
      "aria-describedby": dialog.error.id,
      ...NO_AUTOCORRECT,
    }),
  );
  const labels = [makeText("label", "width"), makeText("label", "height")];
  labels.forEach((label, index) => label.append(sides[index]));
  const size = make("fieldset", { class: "row", disabled: "" }, ...labels);

  function create() {
    const [width, height] = sides.map(({ value }) => (size.disabled ? 0 : parseSide(value)));
    if (width === undefined || height === undefined) {
      dialog.showError(t("badSize", { most: formatExact(String(MAX_SIDE)) }));
      sides[width === undefined ? 0 : 1].focus();
    } else openBoard(workbench, { kind: "blank", edges: edges.chosen(), width, height });
  }

  const submit = makeText("button", "create", { class: "primary" });
  dialog.element.append(makeForm(create, edges.element, size, dialog.error, makeActions(submit)));
  dialog.element.addEventListener("input", () => {
    size.disabled = edges.chosen() === "unbounded";
    dialog.showError("");
  });
  dialog.showsNotices(["badRule", "badMessage"]);
  workbench.on("opened", () => dialog.finish());
  return () => {
    dialog.open();
    submit.focus({ preventScroll: true });
  };
}

/** @param {string} text */
function parseSide(text) {
  const side = Number(toHalfWidth(text).replaceAll(",", ""));
  return Number.isInteger(side) && side >= 1 && side <= MAX_SIDE ? side : undefined;
}
