// What pointing at a cell does, whether by mouse, finger or keyboard.

import { Pointing } from "../analysis/object-identifier.js";
import { say } from "../language/language.js";
import { sameSpot, toCell } from "../../shared/raster.js";

/** @import { Workbench } from "../../shared/workbench.js" */
/** @import { Tool } from "../../shared/protocol.js" */
/** @import { Spot } from "../../shared/raster.js" */
/** @import { Stage } from "../stage/stage.js" */
/** @import { Tip } from "./tip.js" */

/** Smaller cells than these, in CSS pixels, cannot be hit. */
const SMALLEST_CELL_FOR_FINGER = 5;
const SMALLEST_CELL_FOR_MOUSE = 2;
/** After Clear, smaller cells than these give way to larger ones, for drawing. */
const CRAMPED_CELL_FOR_FINGER = 12;
const ROOMY_CELL = 16;

export class Aim {
  #workbench;
  #stage;
  #tip;
  #pointing;
  /** @type {Spot | undefined} */
  #inspected;
  /** @type {Spot | undefined} What is inspected while the mouse is away, at the Step button. */
  #pinned;

  /**
   * @param {Workbench} workbench
   * @param {Stage} stage
   * @param {Tip} tip
   */
  constructor(workbench, stage, tip) {
    this.#workbench = workbench;
    this.#stage = stage;
    this.#tip = tip;
    this.#pointing = new Pointing(workbench);
    workbench.on("opened", () => this.#pin(undefined));

    workbench.on("cleared", () => this.#makeRoomToDraw());

    let pasting = false;
    workbench.on("frame", () => {
      if (this.pasting && !pasting) {
        tip.flash(() => [
          say(matchMedia("(hover: hover)").matches ? "clickToPlace" : "dragToPlace"),
        ]);
      } else if (pasting && !this.pasting) tip.hush();
      pasting = this.pasting;
    });

    let inspecting = false;
    stage.onChange(() => {
      if (inspecting === (stage.tool === "inspect")) return;
      inspecting = !inspecting;
      tip.hush();
      if (!inspecting) return this.#pin(undefined);
      // Nobody can read a sentence that changes ten times a second.
      workbench.send({ type: "pause" });
      tip.flash(() => [say("inspectTip")]);
    });
  }

  get pasting() {
    return Boolean(this.#workbench.status?.paste);
  }

  /** @param {string} [pointerType] */
  canHit(pointerType) {
    const smallest = pointerType === "touch" ? SMALLEST_CELL_FOR_FINGER : SMALLEST_CELL_FOR_MOUSE;
    return !this.#stage.view.zooms || this.#stage.layout.side > smallest - 1e-9;
  }

  /**
   * The tool that a press would begin a stroke with, if any.
   * @param {string} [pointerType]
   */
  strokeTool(pointerType) {
    const { tool } = this.#stage;
    if (tool === "pan" || tool === "inspect") return undefined;
    return tool === "select" || this.canHit(pointerType) ? tool : undefined;
  }

  /** @param {Spot | undefined} cell Where the mouse or the cursor has come to, if anywhere. */
  visit(cell) {
    if (this.pasting) {
      this.#pointing.at(undefined);
      if (cell) this.#workbench.send({ type: "movePaste", centre: toCell(cell) });
    } else if (this.#stage.tool === "inspect") {
      this.#inspect(cell && this.canHit() ? cell : this.#pinned);
    } else this.#pointing.over(cell && this.canHit() ? cell : undefined);
  }

  /**
   * Begins a stroke.
   * @param {Spot} cell
   * @param {Tool} tool
   */
  press(cell, tool) {
    this.#pointing.at(undefined);
    this.#stage.press(cell, tool);
  }

  /**
   * A press that began no stroke.
   * @param {Spot} cell
   * @param {string} [pointerType]
   */
  tap(cell, pointerType) {
    if (this.#stage.tool === "pan") this.#pointing.at(cell);
    else if (this.canHit(pointerType)) this.#pin(cell);
    else this.#tip.flash(() => [say("zoomInTip")]);
  }

  /** @param {boolean} [again] Whether the paste floats on, even if Repeat is off. */
  place(again = false) {
    const { pasteMode, repeat } = this.#stage.choices;
    this.#workbench.send({ type: "placePaste", mode: pasteMode, keep: again || repeat });
  }

  #makeRoomToDraw() {
    const { side } = this.#stage.layout;
    const isFinger = matchMedia("(pointer: coarse)").matches;
    const isCramped = side < (isFinger ? CRAMPED_CELL_FOR_FINGER : SMALLEST_CELL_FOR_MOUSE) - 1e-9;
    if (isCramped && !this.#workbench.status?.grid) this.#stage.zoom(Math.log2(ROOMY_CELL / side));
  }

  /** @param {Spot | undefined} cell */
  #pin(cell) {
    this.#pinned = cell;
    this.#inspect(cell);
  }

  /** @param {Spot | undefined} cell */
  #inspect(cell) {
    this.#pointing.at(cell);
    if (sameSpot(cell, this.#inspected)) return;
    this.#inspected = cell;
    this.#workbench.send({ type: "inspect", cell: cell ? toCell(cell) : null });
  }
}
