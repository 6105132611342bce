// Puts verdicts and objects into words.

import { inLanguage, say } from "../language/language.js";
import { shortened } from "../../shared/numbers.js";

/** @import { ObjectCount, ObjectType, Velocity, Verdict } from "../../shared/protocol.js" */

/** @type {Verdict["kind"][]} */
const PERIODIC = ["oscillator", "spaceship", "gun", "puffer"];
/** @type {Verdict["kind"][]} */
const SOURCES = ["gun", "puffer", "grows"];
/** A sentence names this many kinds of object at most. */
const MOST_KINDS = 24;
/** And this much of an apgcode. The list of objects has all of it. */
const LONGEST_CODE = 24;

/**
 * As in "settles at generation 1,103: 8 blocks, 6 gliders".
 * @param {Verdict} verdict
 */
export function describeVerdict(verdict) {
  const { kind, period, velocity, settlesAt, generationsRun } = verdict;
  const what = joined(
    say(`verdict.${kind}`, {
      generation: shortened(settlesAt ?? "0"),
      generations: shortened(generationsRun),
    }),
    PERIODIC.includes(kind) && period && say("period", { period: shortened(period) }),
    velocity && describeVelocity(velocity),
  );
  const contents = describeContents(verdict);
  return contents ? say("verdictWith", { what, contents }) : what;
}

/**
 * An object that has no name is called by what it does.
 * @param {ObjectType} objectType
 */
export function nameOfObjectType(objectType) {
  return objectType.name ? inLanguage(objectType.name) : describeClass(objectType);
}

/**
 * As in "spaceship, period 4, c/4 diagonal", less what `nameOfObjectType` says.
 * @param {ObjectType} objectType
 * @param {Velocity | null} [velocity]
 */
export function describeObjectType(objectType, velocity) {
  return joined(
    objectType.name && describeClass(objectType),
    velocity && describeVelocity(velocity),
  );
}

/** @param {ObjectType} objectType */
function describeClass({ class: kind, period }) {
  return joined(say(`class.${kind}`), period > 1 && say("period", { period }));
}

/** @param {Velocity} velocity */
function describeVelocity({ speed, heading }) {
  return say(`heading.${heading}`, { speed });
}

/** @param {Verdict} verdict */
function describeContents({ kind, name, objects, otherCells }) {
  if (name) return inLanguage(name);
  const isOneObject = objects.length === 1 && objects[0].count === "1" && otherCells === "0";
  if (objects.length === 0 || (isOneObject && kind !== "settles" && !SOURCES.includes(kind)))
    return "";
  const rest = objects.length - MOST_KINDS;
  const list = [
    ...objects.slice(0, MOST_KINDS).map(describeCount),
    ...(rest > 0 ? [say("moreKinds", { count: rest })] : []),
    ...(otherCells === "0" ? [] : [say("otherCells", { count: shortened(otherCells) })]),
  ].join(say("listComma"));
  return SOURCES.includes(kind) ? say("emits", { list }) : list;
}

/** @param {ObjectCount} objects */
function describeCount({ objectType, count }) {
  const name = count === "1" ? objectType.name : objectType.plural;
  return say(name ? "countOfNamed" : "countOfCoded", {
    count: shortened(count),
    name: name ? inLanguage(name) : abridged(objectType.apgcode),
  });
}

/** @param {string} apgcode */
function abridged(apgcode) {
  return apgcode.length > LONGEST_CODE ? `${apgcode.slice(0, LONGEST_CODE - 1)}…` : apgcode;
}

/** @param {(string | false | null | undefined)[]} parts */
function joined(...parts) {
  return parts.filter(Boolean).join(say("comma"));
}
