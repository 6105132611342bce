// Recognises strokes, taps, panning and zooming in pointer and wheel events.

import { clamp, distance } from "../../shared/geometry.js";

/** @import { Point } from "../../shared/geometry.js" */

/**
 * The callbacks for each gesture. Points are in window coordinates.
 * @typedef {object} GestureTarget
 * @property {(event: PointerEvent) => "stroke" | "pan" | undefined} intent
 * @property {(point: Point, first: PointerEvent) => void} press
 * @property {(points: Point[]) => void} drag
 * @property {() => void} release
 * @property {() => void} cancel
 * @property {(point: Point, first: PointerEvent) => void} tap A primary-button press in pan mode
 *   that did not move.
 * @property {(x: number, y: number) => void} pan
 * @property {(zoomDelta: number, point: Point) => void} zoom
 * @property {() => boolean} canZoom
 */

/** A pointer that moves less than this is making a click, and not a drag. */
const MOUSE_SLOP_PX = 5;
const TOUCH_SLOP_PX = 10;
/** If a second finger lands within this distance or time, the stroke is cancelled as a pinch. */
const PINCH_START_PX = 80;
const PINCH_START_MS = 400;
const WHEEL_PIXELS_PER_DOUBLING = 240;
const WHEEL_LINE_PIXELS = 32;

/**
 * @param {HTMLElement} element
 * @param {GestureTarget} target
 */
export function listenForGestures(element, target) {
  /** @type {Map<number, Point>} */
  const pointers = new Map();
  /**
   * Set during a stroke; any other gesture moves the board. A touch is not reported as a press
   * until it moves or lifts, because a second finger may follow.
   * @type {{ first: PointerEvent, pressed: boolean, maxDistance: number } | undefined}
   */
  let stroke;
  /** @type {PointerEvent | undefined} The start of a pan that may yet be a tap. */
  let tap;

  /** @param {PointerEvent} event */
  function down(event) {
    if (event.isPrimary) endAll();
    const point = pointOf(event);
    if (pointers.size > 0) {
      if (stroke?.pressed) {
        const isPinchStart =
          stroke.maxDistance < PINCH_START_PX ||
          event.timeStamp - stroke.first.timeStamp < PINCH_START_MS;
        if (isPinchStart) target.cancel();
        else target.release();
      }
      stroke = tap = undefined;
    } else {
      const intent = target.intent(event);
      if (!intent) return;
      if (intent === "stroke") {
        stroke = { first: event, pressed: false, maxDistance: 0 };
        if (event.pointerType !== "touch") press();
      } else if (event.button === 0) tap = event;
    }
    pointers.set(event.pointerId, point);
  }

  /** @param {PointerEvent} event */
  function move(event) {
    if (!pointers.has(event.pointerId)) return;
    // The button was released outside the window.
    if (event.pointerType === "mouse" && event.buttons === 0) return endAll();

    if (tap && distance(pointOf(tap), pointOf(event)) <= slopOf(event)) return;
    tap = undefined;

    const before = pinchOf([...pointers.values()]);
    pointers.set(event.pointerId, pointOf(event));
    if (stroke) {
      stroke.maxDistance = Math.max(
        stroke.maxDistance,
        distance(pointOf(stroke.first), pointOf(event)),
      );
      if (stroke.maxDistance <= slopOf(event)) return;
      press();
      target.drag([...(event.getCoalescedEvents?.() ?? []), event].map(pointOf));
      return;
    }
    const after = pinchOf([...pointers.values()]);
    target.pan(after.x - before.x, after.y - before.y);
    if (before.span > 0 && after.span > 0) target.zoom(Math.log2(after.span / before.span), after);
  }

  /** @param {PointerEvent} event */
  function up(event) {
    if (!pointers.delete(event.pointerId)) return;
    if (event.type === "pointerup") {
      press();
      if (tap) target.tap(pointOf(tap), tap);
    }
    if (pointers.size === 0) endAll();
  }

  function press() {
    if (!stroke || stroke.pressed) return;
    stroke.pressed = true;
    target.press(pointOf(stroke.first), stroke.first);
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
    const zoomDelta = clamp(-pixels / WHEEL_PIXELS_PER_DOUBLING, -1, 1);
    target.zoom(zoomDelta, pointOf(event));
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
  // Chrome treats a quick stroke as a fling despite `touch-action`, and then swallows the next tap
  // to stop it.
  element.addEventListener("touchmove", (event) => pointers.size > 0 && event.preventDefault(), {
    passive: false,
  });
  addEventListener("pointermove", move);
  addEventListener("pointerup", up);
  addEventListener("pointercancel", up);
  addEventListener("blur", endAll);
}

/** @param {MouseEvent} event */
export function pointOf(event) {
  return { x: event.clientX, y: event.clientY };
}

/**
 * The midpoint of the first two pointers, and the distance between them.
 * @param {Point[]} points
 */
function pinchOf([first, second = first]) {
  const span = distance(first, second);
  return { x: (first.x + second.x) / 2, y: (first.y + second.y) / 2, span };
}

/** @param {PointerEvent} event */
function slopOf({ pointerType }) {
  return pointerType === "touch" ? TOUCH_SLOP_PX : MOUSE_SLOP_PX;
}
