// The Boards dialog: start a board, go back to one, or change how this one is shown.

import { PRESETS, openBoard } from "../board/opening.js";
import { button, named, worded } from "../widgets/labels.js";
import { make, onClick } from "../../shared/dom.js";
import { makeMyBoards } from "./my-boards.js";
import { makeNewBoard } from "./new-board.js";
import { Sheet } from "../widgets/dialog.js";

/** @import { Workbench } from "../../shared/workbench.js" */
/** @import { Stage } from "../stage/stage.js" */

/**
 * @param {Workbench} workbench
 * @param {Stage} stage
 */
export function setUpBoards(workbench, stage) {
  const sheet = new Sheet("boards", "boards");
  const askForNewBoard = makeNewBoard(workbench);
  const myBoards = makeMyBoards(workbench, sheet);

  const presets = PRESETS.map((preset) => {
    const open = () => {
      sheet.finish();
      openBoard(workbench, { kind: "preset", preset });
    };
    return button(`${preset}Board`, open, {
      class: "choice",
      "data-icon": preset,
      "data-about": `${preset}About`,
    });
  });
  const blank = button(
    "newBoard",
    () => {
      sheet.element.close();
      askForNewBoard();
    },
    { class: "choice", "data-icon": "plus", "data-about": "newBoardAbout" },
  );
  const start = make("section", {}, worded("h3", "startNew"), ...presets, blank);
  sheet.element.append(
    make("div", { class: "columns" }, start, makeView(stage, sheet), myBoards.element),
  );

  onClick("boards-button", () => {
    myBoards.refresh();
    sheet.open();
  });
}

/**
 * @param {Stage} stage
 * @param {Sheet} sheet
 */
function makeView(stage, sheet) {
  const looks = /** @type {const} */ (["squares", "stones", "table"]).map((look) => {
    const choose = () => {
      sheet.finish();
      stage.setLook(look);
    };
    return { look, element: button(look, choose) };
  });
  const switches = /** @type {const} */ (["gridLines", "trails", "follow"]).map((setting) => {
    const flip = () => stage.setDisplay({ [setting]: !stage.display[setting] });
    return { setting, element: button(setting, flip, { class: "switch" }) };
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
    worded("h3", "view"),
    named(
      "div",
      "showAs",
      { class: "segments", role: "group" },
      ...looks.map(({ element }) => element),
    ),
    ...switches.map(({ element }) => element),
  );
}
