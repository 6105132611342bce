// The Patterns dialog: search the library, and open a pattern or stamp it onto the board.

import { creditOf } from "../board/caption.js";
import { openBoard } from "../board/opening.js";
import { VERBATIM, button, named, worded } from "../widgets/labels.js";
import { make, onClick } from "../../shared/dom.js";
import { inLanguage, say } from "../language/language.js";
import { Sheet } from "../widgets/dialog.js";
import { drawThumbnail } from "../widgets/thumbnail.js";

/** @import { Workbench } from "../../shared/workbench.js" */
/** @import { LibraryEntry } from "../../shared/protocol.js" */

/** @param {Workbench} workbench */
export function setUpPatterns(workbench) {
  const sheet = new Sheet("patterns", "patterns");
  const search = named("input", "searchPatterns", {
    type: "search",
    maxlength: "200",
    ...VERBATIM,
  });
  const kinds = named("div", "patternKinds", { class: "chips", role: "group" });
  const count = make("p", { class: "unseen", "aria-live": "polite" });
  const results = make("div");
  sheet.top.append(search, count);
  sheet.element.append(kinds, results);

  const ask = () => workbench.send({ type: "searchLibrary", query: search.value });

  /** @param {LibraryEntry} entry */
  function makeCard(entry) {
    const name = inLanguage(entry.name);
    const id = `pattern-${entry.id}`;
    const open = make(
      "button",
      { class: "card", "aria-labelledby": id, "aria-describedby": `${id}-about` },
      drawThumbnail(entry.thumbnail),
      make("strong", { id }, name),
      make(
        "span",
        { id: `${id}-about` },
        make("small", { class: "facts" }, inLanguage(entry.facts)),
        make("small", {}, inLanguage(entry.description)),
        make("small", {}, creditOf(entry)),
      ),
    );
    open.addEventListener("click", () => openBoard(workbench, { kind: "library", id: entry.id }));
    const stamp = () => {
      sheet.finish();
      workbench.send({ type: "pasteFromLibrary", id: entry.id });
    };
    const label = { "aria-label": say("stampNamed", { name }), title: say("stampAbout") };
    return make(
      "li",
      {},
      open,
      button("stamp", stamp, { class: "tile", "data-icon": "stamp", ...label }),
    );
  }

  /** @param {LibraryEntry[]} entries */
  function show(entries) {
    const groups = [...new Map(entries.map(({ kind, kindName }) => [kind, kindName]))];
    const sections = groups.map(([kind, kindName]) =>
      make(
        "section",
        {},
        make("h3", {}, inLanguage(kindName)),
        make(
          "ul",
          { class: "cards" },
          ...entries.filter((entry) => entry.kind === kind).map(makeCard),
        ),
      ),
    );
    const names = [say("allPatterns"), ...groups.map(([, kindName]) => inLanguage(kindName))];
    const chips = names.map((name) => make("button", {}, name));
    /** @param {number} chosen 0 is all of them. */
    const choose = (chosen) => {
      chips.forEach((chip, index) => (chip.ariaPressed = String(index === chosen)));
      sections.forEach((section, index) => (section.hidden = chosen !== 0 && chosen !== index + 1));
      sheet.element.scrollTop = 0;
    };
    chips.forEach((chip, index) => chip.addEventListener("click", () => choose(index)));

    kinds.replaceChildren(...chips);
    results.replaceChildren(...sections);
    if (entries.length === 0) results.append(worded("p", "noPatterns", { class: "nothing" }));
    count.textContent = say("patternCount", { count: entries.length });
    choose(0);
  }

  search.addEventListener("input", ask);
  // A search field would keep the first Esc for itself.
  search.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || event.isComposing) return;
    event.preventDefault();
    event.stopPropagation();
    sheet.element.close();
  });
  workbench.on("library", ({ query, entries }) => query === search.value && show(entries));
  workbench.on("opened", () => sheet.finish());
  onClick("patterns-button", () => {
    search.value = "";
    search.placeholder = say("searchPatterns");
    kinds.replaceChildren();
    results.replaceChildren();
    ask();
    sheet.open(search);
  });
}
