// What the mouse and fingers do on the stage.
//
// A paste follows the mouse, and a click places it. A finger would hide it, so a finger drags it
// from anywhere, and a button places it.

import { clamp, distance, middleOf } from "../../shared/geometry.js";
import { listenForGestures } from "../stage/gestures.js";
import { sameSpot, toBox } from "../../shared/raster.js";

/** @import { Workbench } from "../../shared/workbench.js" */
/** @import { Place } from "../../shared/geometry.js" */
/** @import { Spot } from "../../shared/raster.js" */
/** @import { Stage } from "../stage/stage.js" */
/** @import { Aim } from "./tool-controller.js" */

/** A press this near a cell of the selection, in CSS pixels, takes hold of it. */
const MOUSE_REACH = 4;
const FINGER_REACH = 10;

/**
 * @param {Workbench} workbench
 * @param {Stage} stage
 * @param {Aim} aim
 */
export function setUpPointer(workbench, stage, aim) {
  /**
   * A drag moves the cell that was taken hold of as far as the pointer has moved.
   * @type {{ start: Spot, held: Spot, isPaste: boolean, dragged: boolean } | undefined}
   */
  let grip;
  /** @type {Spot | undefined} */
  let hovered;
  let pasting = false;

  /**
   * The selection's cell at a place, or the nearest if that is too small to hit.
   * @param {Place} place
   * @param {number} reach
   */
  function selectedAt(place, reach) {
    const selection = workbench.status?.selection;
    if (!selection || stage.tool !== "select") return undefined;
    const { left, top, right, bottom } = toBox(selection);
    const cell = stage.view.cellAt(place);
    const nearest = { x: clamp(cell.x, left, right - 1n), y: clamp(cell.y, top, bottom - 1n) };
    const away = distance(middleOf(stage.layout, nearest), middleOf(stage.layout, cell));
    return away < reach ? nearest : undefined;
  }

  /**
   * @param {Place} place
   * @param {PointerEvent} first
   */
  function press(place, { pointerType, shiftKey }) {
    const start = stage.view.cellAt(place);
    const paste = workbench.status?.paste;
    if (paste && pointerType === "mouse") {
      aim.visit(start);
      aim.place(shiftKey);
    } else if (paste) {
      const { left, top, right, bottom } = toBox(paste);
      const held = { x: left + (right - left) / 2n, y: top + (bottom - top) / 2n };
      grip = { start, held, isPaste: true, dragged: false };
    } else {
      const held = selectedAt(place, pointerType === "touch" ? FINGER_REACH : MOUSE_REACH) ?? start;
      const tool = aim.strokeTool(pointerType);
      grip = { start, held, isPaste: false, dragged: false };
      if (tool) aim.press(held, tool);
    }
  }

  /** @param {Place[]} places */
  function drag(places) {
    if (!grip) return;
    const { start, held } = grip;
    const path = places
      .map((place) => stage.view.cellAt(place))
      .map(({ x, y }) => ({ x: x - start.x + held.x, y: y - start.y + held.y }));
    grip.dragged = true;
    if (grip.isPaste) aim.visit(path.at(-1));
    else stage.pen.drag(path);
  }

  function release() {
    if (grip?.isPaste && !grip.dragged) aim.visit(grip.start);
    stage.pen.release();
    grip = undefined;
  }

  function cancel() {
    if (grip?.isPaste) aim.visit(grip.held);
    stage.pen.cancel();
    grip = undefined;
  }

  /** The cell under a still mouse also changes when the camera moves. */
  function hover() {
    const { mouse, element } = stage;
    const cell = mouse && !stage.choices.cursor ? stage.view.cellAt(mouse) : undefined;
    const moved = !sameSpot(cell, hovered) || pasting !== aim.pasting;
    [hovered, pasting] = [cell, aim.pasting];
    if (moved && !grip && !stage.choices.cursor) aim.visit(cell);

    const draws = stage.tool === "select" || aim.strokeTool() !== undefined;
    const holds = mouse && !stage.pen.isDown && selectedAt(mouse, MOUSE_REACH);
    element.classList.toggle(
      "draws",
      stage.tool === "draw" && !pasting && !workbench.status?.selection,
    );
    element.classList.toggle("pans", !pasting && !draws);
    element.classList.toggle("inspects", stage.tool === "inspect" && aim.canHit());
    if (!stage.pen.isDown) element.classList.toggle("moves", Boolean(pasting || holds));
    stage.point({ hover: draws && !pasting && !holds && stage.followsCamera ? cell : undefined });
  }

  listenForGestures(stage.element, {
    intent({ target, button, pointerType }) {
      if (!(target instanceof Element && target.closest("canvas, table"))) return undefined;
      // This press only closes the menu, which Safari before 18.3 leaves to the page.
      const menu = document.querySelector(":popover-open");
      if (menu instanceof HTMLElement) {
        menu.hidePopover();
        return undefined;
      }
      // Or Ctrl+C would go on copying that text, and not the board.
      getSelection()?.removeAllRanges();
      return button === 0 && (aim.pasting || aim.strokeTool(pointerType)) ? "stroke" : "pan";
    },
    press,
    drag,
    release,
    cancel,
    tap: (place, { pointerType }) => aim.tap(stage.view.cellAt(place), pointerType),
    pan: (x, y) => stage.pan(x, y),
    zoom: (doublings, place) => stage.zoom(doublings, place),
    canZoom: () => stage.view.zooms,
  });
  stage.element.addEventListener("pointermove", hover);
  stage.element.addEventListener("pointerleave", hover);
  let scene = "";
  workbench.on("frame", ({ status: { view, selection, paste } }) => {
    // Finding the hovered cell lays the page out, which is too dear for every frame.
    const before = scene;
    scene = JSON.stringify([view, selection, paste, stage.pen.isDown]);
    if (scene !== before) hover();
  });
  stage.onChange(() => {
    hovered = undefined;
    hover();
  });
}
