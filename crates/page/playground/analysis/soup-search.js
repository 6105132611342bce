// The Soup search panel: starts and stops a search, and lists the objects that it finds.

import { byId, make, phoneLayout, setText } from "../../shared/dom.js";
import { formatExact } from "../../shared/numbers.js";
import { openBoard } from "../board/opening.js";
import { onLanguageChange, setPhrase, t } from "../language/language.js";
import { describeRuleMistake } from "../notices/text.js";
import { makeForm } from "../widgets/forms.js";
import { makeLabelled, makeText } from "../widgets/labels.js";
import { closePanels } from "../widgets/side-panel.js";
import { ObjectCounts } from "./object-counts.js";
import { suitsSearch } from "./soup-search-button.js";
import { makeSoupSearchFields } from "./soup-search-form.js";

/** @import { Census, SearchRefusal } from "../../shared/protocol.js" */

/** @param {Workbench} workbench */
export function fillSearchPanel(workbench) {
  const rule = workbench.status?.rule;
  const fields = makeSoupSearchFields(rule && suitsSearch(rule) ? rule.text : "B3/S23");
  const start = makeText("button", "startSearch", { class: "primary", form: "search-form" });
  const close = makeLabelled("button", "closeSearch", { type: "button", "data-icon": "close" });
  const error = make("p", { id: "search-error", class: "error", role: "alert" });
  const [progress, kinds] = [make("p", { id: "search-progress" }), make("p", { class: "muted" })];
  const about = makeText("p", "searchAbout", { class: "muted" });
  const counts = new ObjectCounts(openSoupOf);
  const settings = makeForm(startOrStop, fields.element, error);
  settings.id = "search-form";
  byId("search").replaceChildren(
    make("div", { class: "heading" }, makeText("h2", "soupSearch"), start, close),
    settings,
    make("section", {}, about, progress, kinds, counts.element),
  );
  /** @type {Census | undefined} */
  let census;
  /** @type {(() => string) | undefined} */
  let errorMessage;
  /** @type {string | undefined} The object whose soup is being opened. */
  let openingApgcode;
  /** True from Search until the first reply, which on the static site waits for a download. */
  let isStarting = false;

  function startOrStop() {
    if (isStarting) return;
    if (census?.searching) return workbench.send({ type: "stopSearch" });
    const soups = fields.soups();
    if (soups === undefined) return showError(() => t("badSoupCount"));
    workbench.send({ type: "startSearch", series: fields.series(), soups });
    isStarting = true;
    errorMessage = undefined;
    show();
  }

  function showStopped() {
    isStarting = false;
    census &&= { ...census, searching: false };
    show();
  }

  /** @param {() => string} message */
  function showError(message) {
    errorMessage = message;
    showStopped();
    error.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} apgcode */
  function openSoupOf(apgcode) {
    const find = census?.finds.find(({ objects }) => objects.objectType.apgcode === apgcode);
    if (!census || !find) return;
    const name = t("soupName", { index: formatExact(find.soup), seed: census.series.seed });
    openBoard(workbench, { kind: "soup", series: census.series, index: find.soup, name, apgcode });
    openingApgcode = apgcode;
  }

  function show() {
    const searching = Boolean(census?.searching);
    const isSame = JSON.stringify(census?.series) === JSON.stringify(fields.series());
    const canResume =
      isSame && census?.soups !== "0" && Number(census?.soups) < (fields.soups() ?? Infinity);
    setPhrase(start, "text", searching ? "stop" : canResume ? "resumeSearch" : "startSearch");
    // With the `disabled` attribute, the button would lose the focus.
    start.ariaDisabled = String(isStarting);
    fields.element.disabled = searching;
    byId("search-button").classList.toggle("busy", searching || isStarting);
    setText(error, errorMessage?.() ?? "");

    const hasSoups = census !== undefined && (searching || census.soups !== "0");
    about.hidden = hasSoups || isStarting;
    if (isStarting) setText(progress, t("loading"));
    else setText(progress, census && hasSoups ? describeProgress(census) : "");
    setText(kinds, census?.kinds ? describeKinds(census) : "");
    // A row must not move away from under a mouse that is about to click it.
    const isHovered = matchMedia("(hover: hover)").matches && counts.element.matches(":hover");
    counts.show(census?.finds.map(({ objects }) => objects) ?? [], searching && isHovered);
  }

  workbench.on("census", (event) => {
    const isStart = event.census.searching && !census?.searching;
    const isFirstFind = event.census.kinds > 0 && (isStart || !census?.kinds);
    ({ census } = event);
    isStarting = false;
    if (isStart) {
      fields.remember(census.series);
      if (fields.element.contains(document.activeElement)) start.focus();
      counts.clear();
    }
    show();
    // On a phone the settings would fill the panel.
    if (isFirstFind && phoneLayout.matches) progress.scrollIntoView();
  });
  workbench.on("searchRefused", ({ refusal }) => showError(() => describeRefusal(refusal)));
  workbench.on("toolFailed", ({ tool }) => tool === "search" && showError(() => t("toolFailed")));
  workbench.on("connection", showStopped);
  workbench.on("opened", () => {
    counts.select(openingApgcode);
    openingApgcode = undefined;
  });
  fields.element.addEventListener("input", show);
  counts.element.addEventListener("pointerleave", () => setTimeout(show));
  close.addEventListener("click", closePanels);
  onLanguageChange(show);
}

/** @param {Census} census */
function describeProgress({ soups, perSecond }) {
  if (soups === "0") return t("checkingRule");
  const done = t("soupsDone", { count: formatExact(soups) });
  return perSecond
    ? done + t("comma") + t("soupRate", { count: formatExact(String(perSecond)) })
    : done;
}

/** @param {Census} census */
function describeKinds({ kinds, finds, unsettled }) {
  const values = { count: formatExact(String(kinds)), shown: finds.length };
  return [
    t(kinds > finds.length ? "rarestKinds" : "allKinds", values),
    unsettled !== "0" && t("unsettledSoups", { count: formatExact(unsettled) }),
    t("chooseObject"),
  ]
    .filter(Boolean)
    .join(t("sentenceSeparator"));
}

/** @param {SearchRefusal} refusal */
function describeRefusal(refusal) {
  const values =
    refusal.kind === "badRule" ? { cause: describeRuleMistake(refusal.mistake) } : refusal;
  return t(`refusal.${refusal.kind}`, values);
}
