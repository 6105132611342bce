// The side panel: what is known about the pattern, its objects, its population graph, and its RLE.

import { creditOf, nameOf, watchBoard } from "../board/caption.js";
import { Graph, redrawOnFrames } from "../widgets/population-graph.js";
import { describeRule } from "../board/named-rules.js";
import { addPanel, closePanels } from "../widgets/side-panel.js";
import { VERBATIM, named, worded } from "../widgets/labels.js";
import { byId, make, onClick, setText } from "../../shared/dom.js";
import { inLanguage, onLanguageChange, say } from "../language/language.js";
import { shortened } from "../../shared/numbers.js";
import { makeObjectList } from "./object-list.js";
import { makeAnalysis } from "./verdict.js";

/** @import { Exports } from "../connection/exporter.js" */
/** @import { Workbench } from "../../shared/workbench.js" */

const LONGEST_RLE_BYTES = 32 << 10;
const REFRESH_RLE_MS = 400;

/**
 * @param {Workbench} workbench
 * @param {Exports} exports
 */
export function setUpDetails(workbench, exports) {
  const panel = byId("details");
  const close = named("button", "closeDetails", { "data-icon": "close" });
  const name = make("h2");
  const objects = makeObjectList(workbench, () => !panel.hidden);
  const graph = makeGraph(workbench);
  const rle = makeRle(exports);
  panel.append(
    make("div", { class: "heading" }, name, close),
    makeAbout(workbench),
    makeAnalysis(workbench),
    objects.element,
    graph.element,
    rle.element,
  );

  function refresh() {
    if (panel.hidden || !workbench.status) return;
    objects.refresh();
    graph.refresh();
    rle.refresh();
  }

  addPanel("details", (shown) => (shown ? refresh() : objects.letGo()));
  close.addEventListener("click", closePanels);
  // The line may be cut short, and the panel has all of it.
  onClick("verdict", () => {
    if (panel.hidden) byId("details-button").click();
    byId("analysis").scrollIntoView({ block: "nearest" });
  });
  watchBoard(workbench, (board) => setText(name, nameOf(board) || say("untitled")));
  redrawOnFrames(workbench, refresh);
  onLanguageChange(refresh);
}

/** @param {Workbench} workbench */
function makeAbout(workbench) {
  const about = make("div", { class: "about" });
  watchBoard(workbench, ({ library, author, comments }, rule) => {
    // Long comments scroll, which takes the focus.
    const story = library
      ? make("p", {}, inLanguage(library.description))
      : make("p", { tabindex: "0" }, comments.join("\n").trim());
    story.hidden = !story.textContent;
    const rows = [
      [say("foundBy"), library ? creditOf(library) : author],
      [say("rule"), describeRule(rule)],
      [say("facts"), library && inLanguage(library.facts)],
    ];
    about.replaceChildren(
      make(
        "dl",
        {},
        ...rows.flatMap(([term, fact]) =>
          term && fact ? [make("dt", {}, term), make("dd", {}, fact)] : [],
        ),
      ),
      story,
    );
  });
  return about;
}

/** @param {Workbench} workbench */
function makeGraph(workbench) {
  const graph = new Graph();
  const [peak, first, last] = [make("small"), make("small"), make("small")];
  const element = make(
    "section",
    {},
    make("div", { class: "ends" }, worded("h3", "populationGraph"), peak),
    graph.element,
    make("div", { class: "ends" }, first, last),
  );

  function refresh() {
    if (!workbench.status) return;
    const { timeline, generation } = workbench.status;
    graph.show(timeline, BigInt(generation));
    setText(peak, say("peak", { peak: shortened(timeline.peak, 9) }));
    setText(first, shortened(timeline.start));
    setText(last, shortened(timeline.end));
  }
  return { element, refresh };
}

/** @param {Exports} exports */
function makeRle(exports) {
  const box = named("textarea", "rleText", { readonly: "", rows: "8", ...VERBATIM });
  const tooLong = worded("p", "tooLongToShow", { class: "quiet", hidden: "" });
  const element = make("section", {}, worded("h3", "rleText"), box, tooLong);
  let due = false;

  async function fetchText() {
    due = false;
    const { text } = await exports.ask("rle", LONGEST_RLE_BYTES);
    // Text that is being selected must hold still.
    if (document.activeElement === box) return;
    box.hidden = text === null;
    tooLong.hidden = text !== null;
    if (box.value !== text) box.value = text ?? "";
  }

  function refresh() {
    if (!due) setTimeout(fetchText, box.value || box.hidden ? REFRESH_RLE_MS : 0);
    due = true;
  }
  box.addEventListener("blur", refresh);
  return { element, refresh };
}
