// The Boards dialog: start a board, go back to one, or change how this one is shown.

import { make, onClick } from "../../shared/dom.js";
import { PRESETS } from "../../shared/workbench.js";
import { openBoard } from "../board/opening.js";
import { Dialog } from "../widgets/dialog.js";
import { makeButton, makeLabelled, makeText } from "../widgets/labels.js";
import { makeMyBoards } from "./my-boards.js";
import { makeNewBoardDialog } from "./new-board.js";

/**
 * @param {Workbench} workbench
 * @param {Stage} stage
 */
export function setUpBoards(workbench, stage) {
  const dialog = new Dialog("boards", "boards");
  const openNewBoardDialog = makeNewBoardDialog(workbench);
  const myBoards = makeMyBoards(workbench, dialog);

  const presets = PRESETS.map((preset) => {
    const open = () => {
      dialog.finish();
      openBoard(workbench, { kind: "preset", preset });
    };
    return makeButton(`${preset}Board`, open, {
      class: "choice",
      "data-icon": preset,
      "data-about": `${preset}About`,
    });
  });
  const blank = makeButton(
    "newBoard",
    () => {
      dialog.element.close();
      openNewBoardDialog();
    },
    { class: "choice", "data-icon": "plus", "data-about": "newBoardAbout" },
  );
  const start = make("section", {}, makeText("h3", "startNew"), ...presets, blank);
  dialog.element.append(
    make("div", { class: "columns" }, start, makeViewSection(stage, dialog), myBoards.element),
  );

  onClick("boards-button", () => {
    myBoards.refresh();
    dialog.open();
  });
}

/**
 * @param {Stage} stage
 * @param {Dialog} dialog
 */
function makeViewSection(stage, dialog) {
  const looks = /** @type {const} */ (["squares", "stones", "table"]).map((look) => {
    const choose = () => {
      dialog.finish();
      stage.setLook(look);
    };
    return { look, element: makeButton(look, choose) };
  });
  const switches = /** @type {const} */ (["gridLines", "trails", "follow"]).map((setting) => {
    const toggle = () => stage.setDisplay({ [setting]: !stage.display[setting] });
    return { setting, element: makeButton(setting, toggle, { class: "switch" }) };
  });

  function show() {
    for (const { look, element } of looks) element.ariaPressed = String(look === stage.look);
    for (const { setting, element } of switches) {
      element.ariaPressed = String(stage.display[setting]);
      element.hidden = setting === "follow" && !stage.followsCamera;
    }
  }
  show();
  stage.onChange(show);

  return make(
    "section",
    {},
    makeText("h3", "view"),
    makeLabelled(
      "div",
      "showAs",
      { class: "segments", role: "group" },
      ...looks.map(({ element }) => element),
    ),
    ...switches.map(({ element }) => element),
  );
}
