// My boards: the boards that the user has edited, to open, rename or delete.

import { openBoard } from "../board/opening.js";
import { button, named, worded } from "../widgets/labels.js";
import { make } from "../../shared/dom.js";
import { inLanguage, say } from "../language/language.js";
import { shortened } from "../../shared/numbers.js";
import { visit } from "../../shared/storage.js";
import { actions, form } from "../widgets/forms.js";
import { drawThumbnail } from "../widgets/thumbnail.js";

/** @import { Workbench } from "../../shared/workbench.js" */
/** @import { SavedBoard } from "../../shared/protocol.js" */
/** @import { Sheet } from "../widgets/dialog.js" */

/**
 * @param {Workbench} workbench
 * @param {Sheet} sheet
 */
export function makeMyBoards(workbench, sheet) {
  const heading = worded("h3", "myBoards", { tabindex: "-1" });
  const list = make("ul", { class: "cards" });
  const nothing = worded("p", "noBoards", { class: "nothing", hidden: "" });
  /** Deleting the board that is showing also opens another, but then the dialog stays. */
  let opening = false;

  /**
   * @param {SavedBoard} board
   * @param {number} index
   */
  function makeRow(board, index) {
    const given = board.libraryName ? inLanguage(board.libraryName) : board.name;
    const name = given ?? say("untitled");
    const row = make("li");
    const open = makeCard(board, name, `kept-${index}`);
    open.addEventListener("click", () => {
      opening = true;
      if (board.id === visit.board) sheet.finish();
      else openBoard(workbench, { kind: "saved", board: board.id });
    });

    /**
     * A button that swaps the row for a question, until it is answered or cancelled.
     * @param {"rename" | "delete"} verb
     * @param {string} icon
     * @param {(cancel: HTMLElement) => void} ask
     */
    function tool(verb, icon, ask) {
      const label = say(`${verb}Named`, { name });
      const element = worded("button", verb, {
        class: "tile",
        "data-icon": icon,
        "aria-label": label,
      });
      element.addEventListener("click", () => {
        sheet.complain("");
        opening = false;
        const before = [...row.children];
        ask(
          button("cancel", () => {
            row.replaceChildren(...before);
            element.focus();
          }),
        );
      });
      return element;
    }

    const rename = tool("rename", "draw", (cancel) => {
      const input = named("input", "boardName", {
        value: given ?? "",
        placeholder: say("boardName"),
        maxlength: "100",
      });
      const save = () =>
        workbench.send({ type: "renameBoard", board: board.id, name: input.value });
      row.replaceChildren(
        form(save, input, actions(cancel, worded("button", "save", { class: "primary" }))),
      );
      input.focus();
      input.select();
    });
    const remove = tool("delete", "clear", (cancel) => {
      const question = make("p", { role: "alert" }, say("deleteForGood", { name }));
      const confirm = () => workbench.send({ type: "deleteBoard", board: board.id });
      row.replaceChildren(
        form(confirm, question, actions(cancel, worded("button", "delete", { class: "danger" }))),
      );
      cancel.focus();
    });
    row.append(open, rename, remove);
    return row;
  }

  workbench.on("boards", ({ boards }) => {
    const hadFocus = list.contains(document.activeElement);
    list.replaceChildren(...boards.map(makeRow));
    nothing.hidden = boards.length > 0;
    if (hadFocus) heading.focus();
  });
  workbench.on("opened", () => opening && sheet.finish());
  sheet.answers(["boardInUse", "noSuchBoard", "unreadableBoard"]);

  return {
    element: make("section", { id: "my-boards" }, heading, sheet.problem, list, nothing),
    refresh() {
      opening = false;
      list.replaceChildren();
      workbench.send({ type: "listBoards" });
    },
  };
}

/**
 * @param {SavedBoard} board
 * @param {string} name
 * @param {string} id
 */
function makeCard(board, name, id) {
  const figures = say("boardFigures", {
    population: shortened(board.population, 7),
    generation: shortened(board.generation, 7),
  });
  const kind = board.preset === "plane" ? board.rule : say(`${board.preset}Board`);
  const saved = board.savedAt === null ? say("saveState.failed") : timeOf(board.savedAt);
  return make(
    "button",
    {
      class: "card",
      "aria-labelledby": id,
      "aria-describedby": `${id}-about`,
      "aria-current": String(board.id === visit.board),
    },
    drawThumbnail(board.thumbnail),
    make("strong", { id }, name),
    make(
      "span",
      { id: `${id}-about` },
      make("small", {}, figures),
      make("small", {}, `${kind} · ${saved}`),
    ),
  );
}

/**
 * The time if it was today, and otherwise the date.
 * @param {string} milliseconds
 */
function timeOf(milliseconds) {
  const time = new Date(Number(milliseconds));
  const today = time.toDateString() === new Date().toDateString();
  return time.toLocaleString(
    document.documentElement.lang,
    today ? { timeStyle: "short" } : { dateStyle: "medium" },
  );
}
