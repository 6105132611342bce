// The help: the game in four pictures, the gestures and the keys.

import { SHORTCUTS, keyCap } from "../keyboard/shortcuts.js";
import { worded } from "../widgets/labels.js";
import { make, makeSvg, onClick } from "../../shared/dom.js";
import { inLanguage } from "../language/language.js";
import { Sheet } from "../widgets/dialog.js";

/** @import { Phrase } from "../language/language.js" */

/** Each shows the middle cell among its neighbours, and then what becomes of it. */
const LESSONS = /** @type {const} */ ([
  ["birth", "O.O ... .O.", "O"],
  ["survival", "O.. .OO ...", "O"],
  ["loneliness", "... .O. ..O", "."],
  ["crowding", "OO. .OO O.O", "."],
]);

const GLIDER_STEPS = [
  ".O.. ..O. OOO. ....",
  ".... O.O. .OO. .O..",
  ".... ..O. O.O. .OO.",
  ".... .O.. ..OO .OO.",
  ".... ..O. ...O .OOO",
];

/** @param {import("../share/public-site.js").Site} site */
export function setUpHelp(site) {
  const tour = worded("a", "tour", {
    id: "tour-link",
    class: "choice",
    "data-icon": "patterns",
    "data-about": "tourAbout",
    target: "_blank",
    hidden: "",
  });
  const sheet = new Sheet("help", "helpTitle");
  const gestures = /** @type {const} */ (["draw", "pan", "zoom"]).map((gesture) =>
    entry(`gesture.${gesture}`, worded("dd", `gesture.${gesture}.about`)),
  );
  const groups = [...new Set(SHORTCUTS.map(({ group }) => group))];
  sheet.element.append(
    worded("p", "helpGame"),
    make("div", { class: "lessons" }, ...LESSONS.map(makeLesson)),
    worded("p", "helpGlider"),
    strip(GLIDER_STEPS.map(drawCells)),
    tour,
    worded("h3", "gestures"),
    make("dl", {}, ...gestures),
    worded("h3", "keys"),
    make("div", { class: "keys" }, ...groups.map(listKeys)),
  );
  onClick("help-button", async () => {
    sheet.open();
    const folder = await site.address();
    tour.hidden = !folder;
    if (folder) tour.href = `${folder}tour.html?lang=${inLanguage({ en: "en", zh: "zh" })}`;
  });
}

/** @param {Phrase} group */
function listKeys(group) {
  const entries = SHORTCUTS.filter((shortcut) => shortcut.group === group).map(({ phrase, keys }) =>
    entry(phrase, make("dd", {}, ...keys.map((key) => make("kbd", {}, keyCap(key))))),
  );
  return make("section", {}, worded("h4", group), make("dl", {}, ...entries));
}

/** @param {(typeof LESSONS)[number]} lesson */
function makeLesson([name, before, after]) {
  const caption = worded("figcaption", `lesson.${name}`, { "data-about": `lesson.${name}.about` });
  const around = drawCells(before);
  around.append(makeSvg("path", { class: "middle", d: "M1 1h1v1h-1z" }));
  return make("figure", {}, strip([around, drawCells(after)]), caption);
}

/**
 * Pictures in a row, with an arrow from each to the next.
 * @param {SVGElement[]} pictures
 */
function strip(pictures) {
  const arrow = () =>
    makeSvg("svg", { viewBox: "0 0 24 24" }, makeSvg("path", { d: "M5 12h14M14 7l5 5-5 5" }));
  const parts = pictures.flatMap((picture) => [arrow(), picture]).slice(1);
  return make("div", { class: "strip", "aria-hidden": "true" }, ...parts);
}

/** @param {string} picture A square: its rows, with spaces between them and O for a live cell. */
function drawCells(picture) {
  const rows = picture.split(" ");
  const squares = { dead: "", live: "" };
  rows.forEach((row, y) =>
    [...row].forEach((cell, x) => {
      squares[cell === "O" ? "live" : "dead"] += `M${x + 0.06} ${y + 0.06}h.88v.88h-.88z`;
    }),
  );
  const svg = makeSvg(
    "svg",
    { class: "cells", viewBox: `0 0 ${rows.length} ${rows.length}` },
    ...Object.entries(squares).map(([name, d]) => makeSvg("path", { class: name, d })),
  );
  svg.style.setProperty("--side", String(rows.length));
  return svg;
}

/**
 * @param {Phrase} term
 * @param {HTMLElement} description
 */
function entry(term, description) {
  return make("div", {}, worded("dt", term), description);
}
