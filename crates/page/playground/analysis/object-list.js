// The side panel's list of the objects on the board. Choosing a line outlines its members.

import { worded } from "../widgets/labels.js";
import { make, setText } from "../../shared/dom.js";
import { onLanguageChange, say } from "../language/language.js";
import { shortened } from "../../shared/numbers.js";
import { Tally } from "./object-counts.js";

/** @import { Workbench } from "../../shared/workbench.js" */
/** @import { ObjectCount, ObjectList } from "../../shared/protocol.js" */

const REFRESH_MS = 400;

/**
 * @param {Workbench} workbench
 * @param {() => boolean} isShown
 */
export function makeObjectList(workbench, isShown) {
  const tally = new Tally((apgcode) => {
    const isChosen = apgcode === chosen?.objectType.apgcode;
    choose(isChosen ? undefined : list?.objects.find((it) => it.objectType.apgcode === apgcode));
  });
  const when = make("small");
  const note = make("p", { class: "quiet" });
  const element = make(
    "section",
    { id: "objects" },
    make("div", { class: "ends" }, worded("h3", "objects"), when),
    tally.element,
    note,
  );
  /** @type {ObjectList | null | undefined} Null if the board cannot be listed. */
  let list;
  /** @type {ObjectCount | undefined} */
  let chosen;
  /** From a question until a while after its answer. */
  let isWaiting = false;
  let isOutdated = false;

  /** @param {ObjectCount} [line] */
  function choose(line) {
    chosen = line;
    workbench.send({ type: "highlight", apgcode: line?.objectType.apgcode ?? null });
    show();
  }

  function show() {
    const { objects = [], otherCells = "0", generation } = list ?? {};
    const apgcode = chosen?.objectType.apgcode;
    // The chosen kind keeps its line when its last member has gone, so that it can be let go of.
    const isListed = objects.some(({ objectType }) => objectType.apgcode === apgcode);
    tally.show(chosen && !isListed ? [...objects, { ...chosen, count: "0" }] : objects);
    tally.mark(apgcode);
    setText(when, generation ? say("atGeneration", { generation: shortened(generation, 9) }) : "");
    if (list === null) setText(note, say("cannotList"));
    else if (otherCells !== "0") setText(note, say("inNoObject", { count: shortened(otherCells) }));
    else setText(note, list && objects.length === 0 ? say("noObjects") : "");
  }

  function refresh() {
    isOutdated = true;
    if (isWaiting || !isShown()) return;
    [isWaiting, isOutdated] = [true, false];
    workbench.send({ type: "listObjects" });
  }

  workbench.on("objects", (event) => {
    ({ list } = event);
    show();
    setTimeout(() => {
      isWaiting = false;
      if (isOutdated) refresh();
    }, REFRESH_MS);
  });
  workbench.on("opened", () => {
    [list, chosen, isWaiting] = [undefined, undefined, false];
    tally.clear();
    show();
  });
  onLanguageChange(show);
  return { element, refresh, letGo: () => chosen && choose(undefined) };
}
