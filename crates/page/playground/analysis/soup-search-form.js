// The soup search's settings: rule, symmetry, seed and number of soups. The tab remembers those of
// its last search, so that after a reload the same search can be run again.

import { make, setText } from "../../shared/dom.js";
import { readStored, writeStored } from "../../shared/storage.js";
import { withRuleSpelledOut } from "../board/named-rules.js";
import { onLanguageChange, t } from "../language/language.js";
import { NO_AUTOCORRECT, toHalfWidth } from "../widgets/forms.js";
import { makeText } from "../widgets/labels.js";
import { SYMMETRIES } from "../widgets/symmetries.js";

/** @import { SoupSeries } from "../../shared/protocol.js" */

const MAX_SOUPS = 4_000_000_000;

/** @param {string} initialRule */
export function makeSoupSearchFields(initialRule) {
  const rule = make("input", { maxlength: "1000", ...NO_AUTOCORRECT });
  const seed = make("input", { maxlength: "200", ...NO_AUTOCORRECT });
  const soups = make("input", { maxlength: "20", inputmode: "numeric", ...NO_AUTOCORRECT });
  const options = SYMMETRIES.map(() => make("option"));
  const symmetry = make("select", {}, ...options);
  const fields = { rule, symmetry, seed, soups };
  rule.value = initialRule;

  function updateLabels() {
    [seed.placeholder, soups.placeholder] = [t("anySeed"), t("noLimit")];
    SYMMETRIES.forEach(([, phrase, code], index) => {
      options[index].value = code;
      setText(options[index], `${code} · ${t(phrase)}`);
    });
  }
  updateLabels();
  onLanguageChange(updateLabels);
  for (const [name, field] of Object.entries(fields)) {
    field.value = readStored("sessionStorage", `search.${name}`) ?? field.value;
  }

  /** @type {(phrase: Phrase, field: HTMLElement) => HTMLElement} */
  const labelled = (phrase, field) => {
    field.id = `search-${phrase}`;
    return make("div", {}, makeText("label", phrase, { for: field.id }), field);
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
      rule: withRuleSpelledOut(toHalfWidth(rule.value).trim()) || "B3/S23",
      symmetry: SYMMETRIES[symmetry.selectedIndex][0],
      seed: seed.value.trim(),
    }),
    /** @param {SoupSeries} series That of the search that has started, with its seed. */
    remember(series) {
      [rule.value, seed.value] = [series.rule, series.seed];
      for (const [name, field] of Object.entries(fields)) {
        writeStored("sessionStorage", `search.${name}`, field.value);
      }
    },
    /** The number of soups: null for no limit, and undefined if the text is invalid. */
    soups() {
      const text = toHalfWidth(soups.value).replace(/[,\s]/g, "");
      const count = Number(text);
      if (text === "") return null;
      return Number.isInteger(count) && count >= 1 && count <= MAX_SOUPS ? count : undefined;
    },
  };
}
