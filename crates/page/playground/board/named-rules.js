// The rules that the Rule dialog offers, by family. Each is in its canonical form.

import { inEveryLanguage, t } from "../language/language.js";

/** @type {{ family: Phrase, rules: [name: Phrase, text: string][] }[]} */
export const NAMED_RULES = [
  {
    family: "family.lifeLike",
    rules: [
      ["rule.life", "B3/S23"],
      ["rule.highLife", "B36/S23"],
      ["rule.dayAndNight", "B3678/S34678"],
      ["rule.seeds", "B2/S"],
      ["rule.withoutDeath", "B3/S012345678"],
      ["rule.maze", "B3/S12345"],
      ["rule.mazectric", "B3/S1234"],
      ["rule.replicator", "B1357/S1357"],
      ["rule.diamoeba", "B35678/S5678"],
      ["rule.morley", "B368/S245"],
      ["rule.twoByTwo", "B36/S125"],
      ["rule.threeFour", "B34/S34"],
      ["rule.dryLife", "B37/S23"],
      ["rule.pedestrian", "B38/S23"],
      ["rule.antiLife", "B0123478/S01234678"],
    ],
  },
  {
    family: "family.generations",
    rules: [
      ["rule.briansBrain", "/2/3"],
      ["rule.starWars", "345/2/4"],
    ],
  },
  {
    family: "family.isotropic",
    rules: [
      ["rule.tlife", "B3/S2-i34q"],
      ["rule.justFriends", "B2-a/S12"],
    ],
  },
  {
    family: "family.neighbourhoods",
    rules: [
      ["rule.hexagonal", "B2/S34H"],
      ["rule.vonNeumann", "B13/S13V"],
      ["rule.map", "MAPFAMgVwhXAP4AP4B+gH4A6A"],
    ],
  },
  {
    family: "family.larger",
    rules: [
      ["rule.bosco", "R5,C0,M1,S34..58,B34..45,NM"],
      ["rule.majority", "R4,C0,M1,S41..81,B41..81,NM"],
      ["rule.waffle", "R7,C0,M1,S100..200,B75..170,NM"],
    ],
  },
  {
    family: "family.marked",
    rules: [
      ["rule.history", "LifeHistory"],
      ["rule.super", "LifeSuper"],
      ["rule.investigator", "LifeInvestigator"],
    ],
  },
  {
    family: "family.others",
    rules: [
      ["rule.wireWorld", "WireWorld"],
      ["rule.langtonsAnt", "Langtons-Ant"],
      ["rule.jvn29", "JvN29"],
      ["rule.wolfram30", "W30"],
      ["rule.wolfram110", "W110"],
    ],
  },
];

const ALL_RULES = NAMED_RULES.flatMap(({ rules }) => rules);

/**
 * Replaces a name that the page gives a rule, in either language, with the rule's notation. Any
 * grid after it stays, and any other text is left as it is.
 * @param {string} typed
 */
export function withRuleSpelledOut(typed) {
  const [name] = typed.split(/[:：]/);
  /** @param {string} text */
  const plain = (text) =>
    text
      .normalize("NFKC")
      .toLowerCase()
      .replace(/[\s'’]/g, "");
  const found = ALL_RULES.find(([phrase, text]) =>
    inEveryLanguage(phrase).some((it) => [it, it + text].map(plain).includes(plain(name))),
  );
  return found ? found[1] + typed.slice(name.length) : typed;
}

/**
 * A rule's notation, preceded by its name if it has one.
 * @param {import("../../shared/protocol.js").RuleInfo} rule
 */
export function describeRule({ text, suffix, hasFile }) {
  const phrase = ALL_RULES.find((rule) => rule[1] === text && !hasFile)?.[0];
  const name = phrase && t(phrase);
  return name && name !== text ? `${name} ${text}${suffix}` : text + suffix;
}
