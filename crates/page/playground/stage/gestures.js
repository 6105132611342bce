// Reads the mouse, fingers and wheel as strokes, taps, panning and zooming.

import { distance } from "../../shared/geometry.js";

/** @import { Place } from "../../shared/geometry.js" */

/**
 * Its places are in the window.
 * @typedef {object} GestureTarget
 * @property {(event: PointerEvent) => "stroke" | "pan" | undefined} intent
 * @property {(place: Place, first: PointerEvent) => void} press
 * @property {(places: Place[]) => void} drag
 * @property {() => void} release
 * @property {() => void} cancel
 * @property {(place: Place, first: PointerEvent) => void} tap A pan with the main button that went nowhere.
 * @property {(x: number, y: number) => void} pan
 * @property {(doublings: number, place: Place) => void} zoom
 * @property {() => boolean} canZoom
 */

/** A pointer that stays within this many pixels is making a click, however it trembles. */
const MOUSE_TREMBLE = 5;
const FINGER_TREMBLE = 10;
/** A stroke this short or this young, when a second finger lands, was the start of a pinch. */
const STRAY_PIXELS = 80;
const STRAY_MS = 400;
const WHEEL_PIXELS_PER_DOUBLING = 240;
const WHEEL_LINE_PIXELS = 32;

/**
 * @param {HTMLElement} element
 * @param {GestureTarget} target
 */
export function listenForGestures(element, target) {
  /** @type {Map<number, Place>} */
  const pointers = new Map();
  /**
   * The gesture is a stroke while this is set, and otherwise it moves the board. A finger's press
   * waits until it moves or lifts, because a second finger may be on its way.
   * @type {{ first: PointerEvent, pressed: boolean, reach: number } | undefined}
   */
  let stroke;
  /** @type {PointerEvent | undefined} The start of a pan that may yet be a tap. */
  let tap;

  /** @param {PointerEvent} event */
  function down(event) {
    if (event.isPrimary) endAll();
    const place = placeOf(event);
    if (pointers.size > 0) {
      if (stroke?.pressed) {
        const stray =
          stroke.reach < STRAY_PIXELS || event.timeStamp - stroke.first.timeStamp < STRAY_MS;
        if (stray) target.cancel();
        else target.release();
      }
      stroke = tap = undefined;
    } else {
      const intent = target.intent(event);
      if (!intent) return;
      if (intent === "stroke") {
        stroke = { first: event, pressed: false, reach: 0 };
        if (event.pointerType !== "touch") press();
      } else if (event.button === 0) tap = event;
    }
    pointers.set(event.pointerId, place);
  }

  /** @param {PointerEvent} event */
  function move(event) {
    if (!pointers.has(event.pointerId)) return;
    // The button came up somewhere that the page could not see.
    if (event.pointerType === "mouse" && event.buttons === 0) return endAll();

    if (tap && distance(placeOf(tap), placeOf(event)) <= tremble(event)) return;
    tap = undefined;

    const before = grip([...pointers.values()]);
    pointers.set(event.pointerId, placeOf(event));
    if (stroke) {
      stroke.reach = Math.max(stroke.reach, distance(placeOf(stroke.first), placeOf(event)));
      if (stroke.reach <= tremble(event)) return;
      press();
      target.drag([...(event.getCoalescedEvents?.() ?? []), event].map(placeOf));
      return;
    }
    const after = grip([...pointers.values()]);
    target.pan(after.x - before.x, after.y - before.y);
    if (before.span > 0 && after.span > 0) target.zoom(Math.log2(after.span / before.span), after);
  }

  /** @param {PointerEvent} event */
  function up(event) {
    if (!pointers.delete(event.pointerId)) return;
    if (event.type === "pointerup") {
      press();
      if (tap) target.tap(placeOf(tap), tap);
    }
    if (pointers.size === 0) endAll();
  }

  function press() {
    if (!stroke || stroke.pressed) return;
    stroke.pressed = true;
    target.press(placeOf(stroke.first), stroke.first);
  }

  function endAll() {
    if (stroke?.pressed) target.release();
    stroke = tap = undefined;
    pointers.clear();
  }

  /** @param {WheelEvent} event */
  function wheel(event) {
    if (!target.canZoom()) return;
    event.preventDefault();
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE_PIXELS;
    // A pinch on a trackpad arrives as a slow wheel with Ctrl held.
    const pixels = event.deltaY * unit * (event.ctrlKey ? 3 : 1);
    const doublings = Math.max(-1, Math.min(1, -pixels / WHEEL_PIXELS_PER_DOUBLING));
    target.zoom(doublings, placeOf(event));
  }

  element.addEventListener("pointerdown", down);
  element.addEventListener("wheel", wheel, { passive: false });
  element.addEventListener("contextmenu", (event) => event.preventDefault());
  // On Linux, letting go of the middle button pastes whatever text was last selected.
  let middleIsPanning = false;
  element.addEventListener("mousedown", ({ button }) => (middleIsPanning ||= button === 1));
  addEventListener("mouseup", (event) => {
    if (event.button !== 1 || !middleIsPanning) return;
    middleIsPanning = false;
    event.preventDefault();
  });
  element.addEventListener("auxclick", (event) => event.preventDefault());
  // Chrome treats a quick stroke as a fling despite `touch-action`, and spends the next tap, on any
  // button, on stopping it.
  element.addEventListener("touchmove", (event) => pointers.size > 0 && event.preventDefault(), {
    passive: false,
  });
  addEventListener("pointermove", move);
  addEventListener("pointerup", up);
  addEventListener("pointercancel", up);
  addEventListener("blur", endAll);
}

/**
 * @param {MouseEvent} event
 * @returns {Place}
 */
export function placeOf(event) {
  return { x: event.clientX, y: event.clientY };
}

/**
 * The point between the first two pointers, and how far apart they are.
 * @param {Place[]} places
 */
function grip([first, second = first]) {
  const span = distance(first, second);
  return { x: (first.x + second.x) / 2, y: (first.y + second.y) / 2, span };
}

/** @param {PointerEvent} event */
function tremble({ pointerType }) {
  return pointerType === "touch" ? FINGER_TREMBLE : MOUSE_TREMBLE;
}
