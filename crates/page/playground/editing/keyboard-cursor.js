// Editing with the keyboard. On a canvas the cursor is turned on with C, since the arrows otherwise
// pan and Space steps. In a table, the cursor is the focused cell.
//
// Space acts as the mouse button. Held down, it draws or erases; with the other tools, one press
// begins a stroke and the next ends it.

import { ARROWS, centreOf, clamp } from "../../shared/geometry.js";
import { formatShort } from "../../shared/numbers.js";
import { isLive } from "../../shared/palette.js";
import { pixelIndexOf } from "../../shared/raster.js";
import { t } from "../language/language.js";

/** @import { BigCell } from "../../shared/cells.js" */
/** @import { Tip } from "./tip.js" */
/** @import { ToolController } from "./tool-controller.js" */

/** Where cells are too small to hit, a step is this many of the view's pixels. */
const ZOOMED_OUT_STEP = 8n;
/** The view pans to keep the cursor within these fractions of the stage, clear of the controls. */
const SAFE_AREA = { left: 0.2, right: 0.8, top: 0.15, bottom: 0.62 };

/**
 * @param {Workbench} workbench
 * @param {Stage} stage
 * @param {ToolController} controller
 * @param {Tip} tip
 */
export function setUpKeyboardCursor(workbench, stage, controller, tip) {
  const { element, stroke } = stage;
  /** @type {BigCell | undefined} The cursor on a canvas. */
  let cursor;

  /** @param {BigCell} cell */
  function onMoved(cell) {
    if (stroke.isActive) stroke.drag([cell]);
    else controller.hover(cell);
  }

  /** @param {BigCell} cell */
  function moveTo(cell) {
    const { columns, rows } = workbench.status?.grid ?? {};
    const [x, y] = [clampToSpan(cell.x, columns), clampToSpan(cell.y, rows)];
    cursor = { x, y };
    const box = element.getBoundingClientRect();
    const point = centreOf(stage.layout, cursor);
    const across =
      clamp(point.x, SAFE_AREA.left * box.width, SAFE_AREA.right * box.width) - point.x;
    const down =
      clamp(point.y, SAFE_AREA.top * box.height, SAFE_AREA.bottom * box.height) - point.y;
    if (Math.abs(across) > box.width || Math.abs(down) > box.height) {
      // The view has been panned far away, so bring the cursor to the view.
      cursor = centreCell();
    } else if (across || down) stage.pan(across, down);
    stage.setPointedCells({ cursor });
    onMoved(cursor);
    announce();
  }

  function centreCell() {
    const { x, y, width, height } = element.getBoundingClientRect();
    return stage.view.cellAt({ x: x + width / 2, y: y + height / 2 });
  }

  function announce() {
    const [cell, { raster }] = [cursor, stage];
    if (!cell || !raster) return;
    const index = pixelIndexOf(raster, cell);
    const known = index !== undefined && !workbench.status?.running;
    const phrase = !known
      ? "cursorAt"
      : isLive(raster.rule, raster.pixels[index])
        ? "cursorOnLive"
        : "cursorOnEmpty";
    const advice = stroke.isActive && !stroke.isFreehand ? "cursorEndTip" : "cursorTip";
    tip.setPersistent(() => [
      t(phrase, { x: formatCoordinate(cell.x), y: formatCoordinate(cell.y) }),
      t(advice),
    ]);
  }

  /** @param {BigCell} cell */
  function pressSpace(cell) {
    const tool = controller.strokeTool();
    if (stroke.isActive) stroke.release();
    else if (controller.pasting) {
      controller.hover(cell);
      controller.placePaste();
    } else if (tool) controller.press(cell, tool);
    else controller.tap(cell);
  }

  element.addEventListener("keydown", (event) => {
    const cell = stage.view.cursor ?? cursor;
    if (!cell || event.ctrlKey || event.metaKey || event.altKey || event.shiftKey) return;
    const { paste, selection, seek } = workbench.status ?? {};
    if (event.key === " ") {
      if (!event.repeat) pressSpace(cell);
    } else if (!cursor) {
      // The table has moved its own focus.
      return event.defaultPrevented && onMoved(cell);
    } else if (event.key in ARROWS) {
      const [across, down] = ARROWS[event.key].map(BigInt);
      const stride = controller.canHit() ? 1n : ZOOMED_OUT_STEP << BigInt(stage.scaleLog2);
      moveTo({ x: cell.x + across * stride, y: cell.y + down * stride });
    } else if (event.key === "Escape" && !(stroke.isActive || paste || selection || seek)) {
      stage.setToolSettings({ cursor: false });
    } else return;
    event.preventDefault();
  });

  element.addEventListener("keyup", ({ key }) => {
    if (key === " " && stroke.isFreehand && (stage.view.cursor ?? cursor)) stroke.release();
    if (key === "Tab" && !cursor && !stage.view.cursor) tip.setPersistent(() => [t("cursorHint")]);
  });
  element.addEventListener("focusout", ({ relatedTarget }) => {
    const stays = relatedTarget instanceof Node && element.contains(relatedTarget);
    if (!stays && (stage.view.cursor ?? cursor)) stroke.release();
    if (!cursor) tip.setPersistent();
  });
  element.addEventListener(
    "pointerdown",
    () => cursor && stage.setToolSettings({ cursor: false }),
    true,
  );

  // At the first key press, browsers draw a focus ring even if a click gave the focus.
  addEventListener("pointerdown", () => element.classList.add("pointer-focused"), true);
  addEventListener(
    "keydown",
    ({ key }) => key === "Tab" && element.classList.remove("pointer-focused"),
  );

  let pasting = false;
  workbench.on("frame", () => {
    if (cursor && controller.pasting && !pasting) controller.hover(cursor);
    pasting = controller.pasting;
    announce();
  });
  stage.onChange(() => {
    const wanted = stage.toolSettings.cursor && !stage.view.cursor;
    if (wanted && !cursor) moveTo(centreCell());
    else if (wanted && stage.tool === "inspect") controller.hover(cursor);
    else if (!wanted && cursor) {
      cursor = undefined;
      stroke.cancel();
      stage.setPointedCells({ cursor });
      controller.hover(undefined);
      tip.setPersistent();
    }
  });
}

/**
 * @param {bigint} at
 * @param {import("../../shared/protocol.js").Span | null | undefined} span
 */
function clampToSpan(at, span) {
  return span ? clamp(at, BigInt(span.start), BigInt(span.start) + BigInt(span.length - 1)) : at;
}

/** @param {bigint} number */
function formatCoordinate(number) {
  return number < 0n ? `−${formatShort(String(-number))}` : formatShort(String(number));
}
