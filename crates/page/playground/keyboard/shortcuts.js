// The keyboard. The keys follow Golly and LifeViewer, and the help lists them from this table.

import { byId } from "../../shared/dom.js";
import { hideNotice } from "../notices/banner.js";
import { changeSpeed } from "../bars/buttons.js";

/** @import { Phrase } from "../language/language.js" */
/** @import { Workbench } from "../../shared/workbench.js" */
/** @import { Command, PasteMode, Turn } from "../../shared/protocol.js" */
/** @import { Stage } from "../stage/stage.js" */
/** @import { Choices, Display } from "../stage/view.js" */

/** @typedef {(context: { key: string, workbench: Workbench, stage: Stage }) => void} Act */

/**
 * @typedef {object} Shortcut
 * @property {Phrase} group
 * @property {Phrase} phrase
 * @property {string[]} keys As `nameOf` gives them.
 * @property {Act} [act] Without one, the key is the browser's to turn into a clipboard event.
 */

const PAN_PX = 60;

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowRight: [1, 0] };

/** @type {Record<PasteMode, PasteMode>} */
const NEXT_MODE = { or: "xor", xor: "copy", copy: "or" };

/** Holding one of these down does it once. */
const SWITCHES = ["Enter", "Escape", "C", "L", "M", "T", "W", "Ctrl+X", "Ctrl+C"];

const onMac = /Mac|iPhone|iPad/.test(navigator.userAgent);

/** @type {Partial<Record<string, string>>} */
const CAPS = {
  " ": "Space",
  Escape: "Esc",
  Delete: "Del",
  ArrowLeft: "←",
  ArrowUp: "↑",
  ArrowDown: "↓",
  ArrowRight: "→",
  Arrows: "←↑↓→",
  Ctrl: onMac ? "⌘" : "Ctrl",
};

/** @type {(command: Command) => Act} */
const send = (command) => (context) => context.workbench.send(command);
/** @type {(id: string) => Act} */
const click = (id) => () => byId(id).click();
/** @type {(turn: Turn) => Act} */
const transform = (turn) => send({ type: "transform", turn });
/** @type {(tool: Choices["tool"]) => Act} */
const pick = (tool) => (context) => context.stage.followsCamera && context.stage.choose({ tool });
/** @type {(name: keyof Display) => Act} */
const toggle = (name) => (context) =>
  context.stage.setDisplay({ [name]: !context.stage.display[name] });

/** @type {(group: Phrase, rows: [Phrase, string[], Act?][]) => Shortcut[]} */
const grouped = (group, rows) => rows.map(([phrase, keys, act]) => ({ group, phrase, keys, act }));

export const SHORTCUTS = [
  ...grouped("keysTime", [
    ["keyRun", ["Enter"], runOrPlace],
    ["keyStep", [" "], send({ type: "step" })],
    ["keyBack", ["B", "Backspace"], send({ type: "back" })],
    ["keyJump", ["\\"], send({ type: "bigStep" })],
    ["keyFaster", ["+", "="], () => changeSpeed(1)],
    ["keySlower", ["-"], () => changeSpeed(-1)],
    ["keyReset", ["R"], send({ type: "reset" })],
    ["keyGoTo", ["G"], click("go-to-button")],
    ["keyEscape", ["Escape"], escape],
  ]),
  ...grouped("keysView", [
    ["zoomIn", ["]"], ({ stage }) => stage.zoom(1)],
    ["zoomOut", ["["], ({ stage }) => stage.zoom(-1)],
    ["fit", ["F"], send({ type: "fit" })],
    ["pan", Object.keys(ARROWS), pan],
    ["keyFollow", ["T"], toggle("follow")],
    ["keyTrails", ["W"], toggle("trails")],
    ["keyGridLines", ["L"], toggle("gridLines")],
    ["keyHelp", ["?"], click("help-button")],
  ]),
  ...grouped("tools", [
    ["draw", ["D"], pick("draw")],
    ["erase", ["E"], pick("erase")],
    ["line", ["N"], pick("line")],
    ["rectangle", ["O"], pick("rectangle")],
    ["keySolid", ["P"], pick("filledRectangle")],
    ["select", ["S"], pick("select")],
    ["keyIdentify", ["I"], pick("inspect")],
    ["keyPanTool", ["H"], pick("pan")],
    ["keyCursor", ["C"], toggleCursor],
  ]),
  ...grouped("keysEdit", [
    ["keyUndo", ["Ctrl+Z"], send({ type: "undo" })],
    ["keyRedo", ["Ctrl+Shift+Z", "Ctrl+Y"], send({ type: "redo" })],
    ["cut", ["Ctrl+X"], click("cut-button")],
    ["copy", ["Ctrl+C"], click("copy-button")],
    ["paste", ["Ctrl+V"]],
    ["selectAll", ["Ctrl+A"], selectAll],
    ["clearInside", ["Delete"], send({ type: "clearInside" })],
    ["clearOutside", ["Shift+Delete"], send({ type: "clearOutside" })],
    ["anticlockwise", ["<"], transform("anticlockwise")],
    ["clockwise", [">"], transform("clockwise")],
    ["flipX", ["X"], transform("flipX")],
    ["flipY", ["Y"], transform("flipY")],
    ["keyAdvance", ["A", "Ctrl+ "], send({ type: "advance" })],
    ["keyNudge", ["Shift+Arrows"], nudge],
    [
      "keyPasteMode",
      ["M"],
      ({ stage }) => stage.choose({ pasteMode: NEXT_MODE[stage.choices.pasteMode] }),
    ],
    ["randomFill", ["Shift+5"], fill],
  ]),
];

/**
 * @param {Workbench} workbench
 * @param {Stage} stage
 */
export function setUpKeys(workbench, stage) {
  addEventListener("keydown", (event) => {
    const name = nameOf(event);
    const act = SHORTCUTS.find(({ keys }) => keys.includes(name))?.act;
    if (!act || event.defaultPrevented || isForSomethingElse(event, name)) return;
    event.preventDefault();
    if (!(event.repeat && SWITCHES.includes(name))) act({ key: event.key, workbench, stage });
  });
}

/**
 * A shortcut's key as it is printed on this keyboard.
 * @param {string} key
 */
export function keyCap(key) {
  return key.replace(/\w+| $/g, (part) => CAPS[part] ?? part);
}

/** @param {EventTarget | null} target */
export function takesTyping(target) {
  const fields = "textarea, select, input:not([type=range], [type=radio], [type=checkbox])";
  return target instanceof HTMLElement && (target.isContentEditable || target.matches(fields));
}

/** @type {Act} */
function runOrPlace({ workbench }) {
  if (workbench.status?.paste) byId("place-button").click();
  else workbench.send({ type: "toggle" });
}

/** @type {Act} */
function escape({ workbench, stage }) {
  hideNotice();
  if (stage.pen.isDown) stage.pen.cancel();
  else workbench.send({ type: "escape" });
}

/** @type {Act} */
function pan({ key, stage }) {
  const [x, y] = ARROWS[key];
  // The board goes the other way from the eye.
  stage.pan(-x * PAN_PX, -y * PAN_PX);
}

/** @type {Act} */
function nudge({ key, workbench, stage }) {
  const [x, y] = ARROWS[key].map((sign) => sign * 2 ** Math.min(30, stage.scaleLog2));
  workbench.send({ type: "nudge", x, y });
}

/** @type {Act} */
function toggleCursor({ stage }) {
  const onBoard = stage.element.contains(document.activeElement);
  stage.view.focus();
  stage.choose({ cursor: !stage.view.cursor && !(stage.choices.cursor && onBoard) });
}

/** @type {Act} */
function selectAll({ workbench }) {
  getSelection()?.removeAllRanges();
  workbench.send({ type: "selectAll" });
}

/** @type {Act} */
function fill({ workbench }) {
  if (workbench.status?.selection) byId("fill-button").click();
  else workbench.send({ type: "random" });
}

/**
 * `KeyboardEvent.key` in upper case, after the modifiers that did not go into making it.
 * @param {KeyboardEvent} event
 */
function nameOf(event) {
  const { key = "", code, ctrlKey, metaKey, altKey, shiftKey } = event;
  // Many layouts need AltGr or Option for the brackets and the backslash.
  if (event.getModifierState?.("AltGraph") || (altKey && /^[[\]\\]$/.test(key))) return key;
  // A keyboard with another alphabet still has its Ctrl+Z.
  const foreign = /^[^\p{ASCII}]$/u.test(key) && code.startsWith("Key");
  const name = foreign ? code.slice(3) : key.length === 1 ? key.toUpperCase() : key;
  if (altKey) return `Alt+${name}`;
  if (ctrlKey || metaKey) return `Ctrl+${shiftKey ? "Shift+" : ""}${name}`;
  if (shiftKey && code === "Digit5") return "Shift+5";
  if (shiftKey && key in ARROWS) return "Shift+Arrows";
  return shiftKey && key === "Delete" ? "Shift+Delete" : name;
}

/**
 * @param {KeyboardEvent} event
 * @param {string} name
 */
function isForSomethingElse({ target, key }, name) {
  if (takesTyping(target) || document.querySelector("dialog[open]")) return true;
  if (document.querySelector(":popover-open") && !name.startsWith("Ctrl+")) return true;
  if (name === "Ctrl+C" && String(getSelection())) return true;
  if (!(target instanceof Element)) return false;
  if (target.matches("button, a, summary, [type=checkbox]")) return key === "Enter" || key === " ";
  return target.matches("input") && key in ARROWS;
}
