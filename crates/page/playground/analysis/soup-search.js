// The soup search's panel. It is fetched when it is first opened.

import { explainMistake } from "../notices/text.js";
import { openBoard } from "../board/opening.js";
import { closePanels } from "../widgets/side-panel.js";
import { VERBATIM, named, worded } from "../widgets/labels.js";
import { SYMMETRIES } from "../widgets/symmetries.js";
import { form, narrowed } from "../widgets/forms.js";
import { byId, make, phoneLayout, setText } from "../../shared/dom.js";
import { onLanguageChange, say, setPhrase } from "../language/language.js";
import { exact } from "../../shared/numbers.js";
import { Tally } from "./object-counts.js";

/** @import { Phrase } from "../language/language.js" */
/** @import { Workbench } from "../../shared/workbench.js" */
/** @import { Census, SearchRefusal, SoupSeries } from "../../shared/protocol.js" */

/** As Catagolue and `lifeloom census` call them. */
const CODES = {
  none: "C1",
  halfTurn: "C2_4",
  quarterTurn: "C4_4",
  mirror: "D2_+2",
  twoMirrors: "D4_+4",
  square: "D8_4",
};
const MOST_SOUPS = 4_000_000_000;

/** @param {Workbench} workbench */
export function fillSearchPanel(workbench) {
  const fields = makeFields(workbench.status?.rule.text ?? "B3/S23");
  const start = worded("button", "startSearch", { class: "primary", form: "search-form" });
  const close = named("button", "closeSearch", { type: "button", "data-icon": "close" });
  const problem = make("p", { id: "search-problem", class: "problem", role: "alert" });
  const [progress, kinds] = [make("p", { id: "search-progress" }), make("p", { class: "quiet" })];
  const about = worded("p", "searchAbout", { class: "quiet" });
  const tally = new Tally(watch);
  const settings = form(startOrStop, fields.element, problem);
  settings.id = "search-form";
  byId("search").replaceChildren(
    make("div", { class: "heading" }, worded("h2", "soupSearch"), start, close),
    settings,
    make("section", {}, about, progress, kinds, tally.element),
  );
  /** @type {Census | undefined} */
  let census;
  /** @type {(() => string) | undefined} */
  let complaint;
  /** @type {string | undefined} The object whose soup is being opened. */
  let awaited;

  function startOrStop() {
    if (census?.searching) return workbench.send({ type: "stopSearch" });
    const soups = fields.soups();
    complaint = soups === undefined ? () => say("badSoupCount") : undefined;
    if (soups !== undefined)
      workbench.send({ type: "startSearch", series: fields.series(), soups });
    show();
  }

  /** @param {string} apgcode */
  function watch(apgcode) {
    const find = census?.finds.find(({ objects }) => objects.objectType.apgcode === apgcode);
    if (!census || !find) return;
    const name = say("soupName", { index: exact(find.soup), seed: census.series.seed });
    openBoard(workbench, { kind: "soup", series: census.series, index: find.soup, name });
    workbench.send({ type: "highlight", apgcode });
    awaited = apgcode;
  }

  function show() {
    const searching = Boolean(census?.searching);
    const isSame = JSON.stringify(census?.series) === JSON.stringify(fields.series());
    const goesOn =
      isSame && census?.soups !== "0" && Number(census?.soups) < (fields.soups() ?? Infinity);
    setPhrase(start, "text", searching ? "stop" : goesOn ? "resumeSearch" : "startSearch");
    fields.element.disabled = searching;
    byId("search-button").classList.toggle("busy", searching);
    setText(problem, complaint?.() ?? "");

    const hasSoups = census !== undefined && (searching || census.soups !== "0");
    about.hidden = hasSoups;
    setText(progress, census && hasSoups ? describeProgress(census) : "");
    setText(kinds, census?.kinds ? describeKinds(census) : "");
    // A row must not move away from under a mouse that is about to click it.
    const isAimedAt = matchMedia("(hover: hover)").matches && tally.element.matches(":hover");
    tally.show(census?.finds.map(({ objects }) => objects) ?? [], searching && isAimedAt);
  }

  workbench.on("census", (event) => {
    const isStart = event.census.searching && !census?.searching;
    const isFirstFind = event.census.kinds > 0 && (isStart || !census?.kinds);
    ({ census } = event);
    if (isStart) {
      fields.set(census.series);
      if (fields.element.contains(document.activeElement)) start.focus();
      tally.clear();
    }
    show();
    // On a phone the settings would fill the panel.
    if (isFirstFind && phoneLayout.matches) progress.scrollIntoView();
  });
  workbench.on("searchRefused", ({ refusal }) => {
    complaint = () => explainRefusal(refusal);
    show();
    problem.scrollIntoView({ block: "nearest" });
  });
  workbench.on("link", () => {
    census &&= { ...census, searching: false };
    show();
  });
  workbench.on("opened", () => {
    tally.mark(awaited);
    awaited = undefined;
  });
  fields.element.addEventListener("input", show);
  tally.element.addEventListener("pointerleave", () => setTimeout(show));
  close.addEventListener("click", closePanels);
  onLanguageChange(show);
}

/** @param {string} firstRule */
function makeFields(firstRule) {
  const rule = make("input", { maxlength: "1000", ...VERBATIM });
  const seed = make("input", { maxlength: "200", ...VERBATIM });
  const soups = make("input", { maxlength: "20", inputmode: "numeric", ...VERBATIM });
  const options = SYMMETRIES.map(() => make("option"));
  const symmetry = make("select", {}, ...options);
  rule.value = firstRule;

  function translate() {
    [seed.placeholder, soups.placeholder] = [say("anySeed"), say("noLimit")];
    SYMMETRIES.forEach(([value, phrase], index) => {
      setText(options[index], `${CODES[value]} · ${say(phrase)}`);
    });
  }
  translate();
  onLanguageChange(translate);

  /** @type {(phrase: Phrase, field: HTMLElement) => HTMLElement} */
  const labelled = (phrase, field) => {
    field.id = `search-${phrase}`;
    return make("div", {}, worded("label", phrase, { for: field.id }), field);
  };
  return {
    element: make(
      "fieldset",
      {},
      labelled("rule", rule),
      labelled("symmetry", symmetry),
      labelled("seed", seed),
      labelled("soups", soups),
    ),
    /** @returns {SoupSeries} */
    series: () => ({
      rule: narrowed(rule.value).trim() || "B3/S23",
      symmetry: SYMMETRIES[symmetry.selectedIndex][0],
      seed: seed.value.trim(),
    }),
    /** @param {SoupSeries} series */
    set: (series) => ([rule.value, seed.value] = [series.rule, series.seed]),
    /** Null for no limit, and undefined for what is not a number of soups. */
    soups() {
      const text = narrowed(soups.value).replace(/[,\s]/g, "");
      const count = Number(text);
      if (text === "") return null;
      return Number.isInteger(count) && count >= 1 && count <= MOST_SOUPS ? count : undefined;
    },
  };
}

/** @param {Census} census */
function describeProgress({ soups, perSecond }) {
  if (soups === "0") return say("tryingRule");
  const done = say("soupsDone", { count: exact(soups) });
  return perSecond
    ? done + say("comma") + say("soupRate", { count: exact(String(perSecond)) })
    : done;
}

/** @param {Census} census */
function describeKinds({ kinds, finds, unsettled }) {
  const values = { count: exact(String(kinds)), shown: finds.length };
  return [
    say(kinds > finds.length ? "rarestKinds" : "allKinds", values),
    unsettled !== "0" && say("unsettledSoups", { count: exact(unsettled) }),
    say("chooseAFind"),
  ]
    .filter(Boolean)
    .join(say("sentenceGap"));
}

/** @param {SearchRefusal} refusal */
function explainRefusal(refusal) {
  const values = refusal.kind === "badRule" ? { cause: explainMistake(refusal.mistake) } : refusal;
  return say(`refusal.${refusal.kind}`, values);
}
