// The keyboard's pointer. On a canvas it is a cursor that is asked for, since the arrows otherwise
// pan and Space steps; in a table it is the cell that has the focus.
//
// Space is its button. Held down it draws or erases; with the other tools, one press begins a
// stroke and the next ends it.

import { say } from "../language/language.js";
import { shortened } from "../../shared/numbers.js";
import { clamp, middleOf } from "../../shared/geometry.js";
import { isLive } from "../../shared/palette.js";
import { pixelOf } from "../../shared/raster.js";

/** @import { Workbench } from "../../shared/workbench.js" */
/** @import { Spot } from "../../shared/raster.js" */
/** @import { Stage } from "../stage/stage.js" */
/** @import { Aim } from "./tool-controller.js" */
/** @import { Tip } from "./tip.js" */

/** @type {Partial<Record<string, Spot>>} */
const STEPS = {
  ArrowLeft: { x: -1n, y: 0n },
  ArrowRight: { x: 1n, y: 0n },
  ArrowUp: { x: 0n, y: -1n },
  ArrowDown: { x: 0n, y: 1n },
};

/** Where cells are too small to hit, a step is this many of the view's pixels. */
const STRIDE = 8n;
/** The view moves to keep the cursor within these shares of the stage, clear of the controls. */
const CLEAR = { left: 0.2, right: 0.8, top: 0.15, bottom: 0.62 };

/**
 * @param {Workbench} workbench
 * @param {Stage} stage
 * @param {Aim} aim
 * @param {Tip} tip
 */
export function setUpCursor(workbench, stage, aim, tip) {
  const { element, pen } = stage;
  /** @type {Spot | undefined} The cursor on a canvas. */
  let cursor;

  /** @param {Spot} cell */
  function arrive(cell) {
    if (pen.isDown) pen.drag([cell]);
    else aim.visit(cell);
  }

  /** @param {Spot} cell */
  function moveTo(cell) {
    const { columns, rows } = workbench.status?.grid ?? {};
    const [x, y] = [within(cell.x, columns), within(cell.y, rows)];
    cursor = { x, y };
    const box = element.getBoundingClientRect();
    const place = middleOf(stage.layout, cursor);
    const across = clamp(place.x, CLEAR.left * box.width, CLEAR.right * box.width) - place.x;
    const down = clamp(place.y, CLEAR.top * box.height, CLEAR.bottom * box.height) - place.y;
    if (Math.abs(across) > box.width || Math.abs(down) > box.height) {
      // The view has been moved right away, so the cursor goes to it.
      cursor = middle();
    } else if (across || down) stage.pan(across, down);
    stage.point({ cursor });
    arrive(cursor);
    describe();
  }

  function middle() {
    const { x, y, width, height } = element.getBoundingClientRect();
    return stage.view.cellAt({ x: x + width / 2, y: y + height / 2 });
  }

  function describe() {
    const [cell, { picture }] = [cursor, stage];
    if (!cell || !picture) return;
    const index = pixelOf(picture, cell);
    const known = index !== undefined && !workbench.status?.running;
    const phrase = !known
      ? "cursorAt"
      : isLive(picture.rule, picture.pixels[index])
        ? "cursorOnLive"
        : "cursorOnEmpty";
    const advice = pen.isDown && !pen.isFreehand ? "cursorEndTip" : "cursorTip";
    tip.hold(() => [say(phrase, { x: signed(cell.x), y: signed(cell.y) }), say(advice)]);
  }

  /** @param {Spot} cell */
  function act(cell) {
    const tool = aim.strokeTool();
    if (pen.isDown) pen.release();
    else if (aim.pasting) {
      aim.visit(cell);
      aim.place();
    } else if (tool) aim.press(cell, tool);
    else aim.tap(cell);
  }

  element.addEventListener("keydown", (event) => {
    const cell = stage.view.cursor ?? cursor;
    if (!cell || event.ctrlKey || event.metaKey || event.altKey || event.shiftKey) return;
    const step = STEPS[event.key];
    const { paste, selection, seek } = workbench.status ?? {};
    if (event.key === " ") {
      if (!event.repeat) act(cell);
    } else if (!cursor) {
      // The table has moved its own focus.
      return event.defaultPrevented && arrive(cell);
    } else if (step) {
      const stride = aim.canHit() ? 1n : STRIDE << BigInt(stage.scaleLog2);
      moveTo({ x: cell.x + step.x * stride, y: cell.y + step.y * stride });
    } else if (event.key === "Escape" && !(pen.isDown || paste || selection || seek)) {
      stage.choose({ cursor: false });
    } else return;
    event.preventDefault();
  });

  element.addEventListener("keyup", ({ key }) => {
    if (key === " " && pen.isFreehand && (stage.view.cursor ?? cursor)) pen.release();
    if (key === "Tab" && !cursor && !stage.view.cursor) tip.hold(() => [say("cursorOffer")]);
  });
  element.addEventListener("focusout", ({ relatedTarget }) => {
    const stays = relatedTarget instanceof Node && element.contains(relatedTarget);
    if (!stays && (stage.view.cursor ?? cursor)) pen.release();
    if (!cursor) tip.hold();
  });
  element.addEventListener("pointerdown", () => cursor && stage.choose({ cursor: false }), true);

  // A browser rings whatever has the focus at the first key, even if a click put it there.
  addEventListener("pointerdown", () => element.classList.add("clicked"), true);
  addEventListener("keydown", ({ key }) => key === "Tab" && element.classList.remove("clicked"));

  let pasting = false;
  workbench.on("frame", () => {
    if (cursor && aim.pasting && !pasting) aim.visit(cursor);
    pasting = aim.pasting;
    describe();
  });
  stage.onChange(() => {
    const wanted = stage.choices.cursor && !stage.view.cursor;
    if (wanted && !cursor) moveTo(middle());
    else if (wanted && stage.tool === "inspect") aim.visit(cursor);
    else if (!wanted && cursor) {
      cursor = undefined;
      pen.cancel();
      stage.point({ cursor });
      aim.visit(undefined);
      tip.hold();
    }
  });
}

/**
 * @param {bigint} at
 * @param {import("../../shared/protocol.js").Span | null | undefined} span
 */
function within(at, span) {
  return span ? clamp(at, BigInt(span.start), BigInt(span.start) + BigInt(span.length - 1)) : at;
}

/** @param {bigint} number */
function signed(number) {
  return number < 0n ? `−${shortened(String(-number))}` : shortened(String(number));
}
