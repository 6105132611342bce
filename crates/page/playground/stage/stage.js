// The part of the page that shows the board. It chooses the view, tells the workbench what that
// view needs, moves the camera, and paints each frame.

import { recall, remember } from "../../shared/storage.js";
import { CameraView } from "./camera-view.js";
import { Camera } from "../../shared/camera.js";
import { placeOf } from "./gestures.js";
import { Marks } from "./outlines.js";
import { aimAsLinked, sharedViewOf } from "./shared-view.js";
import { darkTheme } from "../../shared/palette.js";
import { Pen } from "./stroke.js";
import { toPicture } from "../../shared/raster.js";
import { StonesView } from "./stones-view.js";
import { TableView, cellsThatFit } from "./table-view.js";

/** @import { Frame, Workbench } from "../../shared/workbench.js" */
/** @import { Area, BoardInfo, SharedView, RuleInfo, Tool } from "../../shared/protocol.js" */
/** @import { Place, Size } from "../../shared/geometry.js" */
/** @import { Pointed } from "./outlines.js" */
/** @import { Picture, Spot } from "../../shared/raster.js" */
/** @import { BoardView, Choices, Display, Look } from "./view.js" */

/** The share of the stage that Fit fills. */
const FIT_SHARE = 0.9;
/** The width that the tools take at both sides of the stage, unless it is cramped. */
const TOOLS_PX = 2 * 104;

/** @type {Look[]} */
const LOOKS = ["squares", "stones", "table"];

/**
 * Whether a stage is too small to have tools along its sides.
 * @param {Size} size
 */
export function isCramped({ width, height }) {
  return width < 760 || height < 340;
}

export class Stage {
  element;
  pen;
  #workbench;
  /** @type {Pick<BoardInfo, "id" | "preset" | "library">} */
  #board = { id: "", preset: "plane", library: null };
  /** @type {RuleInfo | undefined} */
  #rule;
  /** @type {Look} */
  #look = "squares";
  /** @type {Display} */
  #display = { gridLines: true, trails: false, follow: false };
  /** @type {Choices} */
  #choices = { tool: "draw", state: null, pasteMode: "or", repeat: false, cursor: false };
  /** @type {(() => void)[]} */
  #listeners = [];

  #camera = new Camera();
  /** False while the camera waits to hear where the pattern is. */
  #aimed = false;
  /** @type {SharedView | null | undefined} Where a link would have the camera aimed. */
  #linkedView;
  /** @type {BoardView} */
  #view = new CameraView(this.#camera, "squares");
  #marks = new Marks();
  #size = { width: 0, height: 0 };
  /** @type {Frame | undefined} */
  #frame;
  /** @type {Picture | undefined} */
  #picture;
  /** Frames with an earlier mark were made for another view. */
  #firstMark = Infinity;
  /** Frames with an earlier mark were made before the camera last moved. */
  #lookMark = 0;
  /** Whether anything has changed since the last paint. */
  #stale = false;
  /** @type {Pointed} */
  #pointed = {};
  /** @type {Place | undefined} */
  #mouse;

  /**
   * @param {HTMLElement} element
   * @param {Workbench} workbench
   */
  constructor(element, workbench) {
    this.element = element;
    this.#workbench = workbench;
    this.pen = new Pen(workbench, () => this.#paint());

    workbench.on("opened", ({ rule }) => this.#adoptRule(rule));
    workbench.on("boardInfoChanged", ({ board }) => (this.#board = board));
    workbench.on("reveal", ({ area }) => this.#reveal(area));
    workbench.on("frame", (frame) => this.#show(frame));
    new ResizeObserver(() => this.#refit()).observe(element);
    darkTheme.addEventListener("change", () => this.#paint());
    addEventListener("pagehide", () => this.#saveCamera());
    element.addEventListener("scroll", () => this.#showMarks(), { capture: true });
    element.addEventListener("pointermove", (event) => {
      this.#mouse = event.pointerType === "touch" ? undefined : placeOf(event);
    });
    element.addEventListener("pointerleave", () => (this.#mouse = undefined));
  }

  /** The last frame's picture. */
  get picture() {
    return this.#picture;
  }

  get view() {
    return this.#view;
  }

  get layout() {
    return this.#view.layout(this.element.getBoundingClientRect());
  }

  /** A pixel of the view is two to this power, in cells. */
  get scaleLog2() {
    return this.#view.zooms ? this.#camera.scaleLog2 : 0;
  }

  /** Where the mouse is in the window, if it is over the stage. */
  get mouse() {
    return this.#mouse;
  }

  get board() {
    return this.#board;
  }

  /** The camera as a link has it, unless the whole grid is on show. */
  get sharedView() {
    return this.followsCamera ? sharedViewOf(this.#camera, this.#size) : null;
  }

  get look() {
    return this.#look;
  }

  /** @returns {Readonly<Display>} */
  get display() {
    return this.#display;
  }

  /** @returns {Readonly<Choices>} */
  get choices() {
    return this.#choices;
  }

  /** The classic boards have no tools: there, the pointer draws. */
  get tool() {
    return this.followsCamera ? this.#choices.tool : "draw";
  }

  /** The other views show the whole of a classic board's grid. */
  get followsCamera() {
    const { preset } = this.#board;
    if (preset === "plane") return true;
    return this.#look !== "table" && (this.#look !== preset || Boolean(this.#rule?.hexagonal));
  }

  /** @param {() => void} listener Called when the look, the display or a choice has changed. */
  onChange(listener) {
    this.#listeners.push(listener);
  }

  /**
   * Shows the board that the workbench has opened.
   * @param {BoardInfo} board
   * @param {boolean} fresh Whether it is new, so that an old camera means nothing.
   * @param {{ look: Look, sharedView: SharedView | null }} [linked] How a link would have it shown.
   */
  open(board, fresh, linked) {
    this.#saveCamera();
    this.#board = board;
    const saved = fresh ? null : recall("sessionStorage", `camera.${board.id}`);
    const camera = Camera.restore(saved);
    this.#camera = camera ?? new Camera();
    this.#aimed = camera !== undefined;
    const usual = LOOKS.find((look) => look === recall("localStorage", "look")) ?? "squares";
    this.#look = linked?.look ?? (board.preset === "plane" ? usual : board.preset);
    this.#linkedView = linked?.sharedView;
    this.#display = { ...this.#display, follow: false };
    this.#sendDisplay();
    this.#rebuild();
  }

  /** @param {Look} look */
  setLook(look) {
    this.#look = look;
    if (this.#board.preset === "plane") remember("localStorage", "look", look);
    this.#rebuild();
  }

  /** @param {Partial<Display>} changes */
  setDisplay(changes) {
    const followed = this.#display.follow;
    this.#display = { ...this.#display, ...changes };
    this.#display.follow &&= this.followsCamera;
    this.#sendDisplay();
    if (this.#display.follow !== followed) this.#sendLook();
    this.#paintSoon();
    this.#announce();
  }

  /** @param {Partial<Choices>} changes */
  choose(changes) {
    this.#choices = { ...this.#choices, ...changes };
    if (changes.tool) this.pen.cancel();
    if (changes.pasteMode && this.#frame) {
      this.#picture = toPicture(this.#frame, changes.pasteMode);
      this.#paintSoon();
    }
    this.#announce();
  }

  /** @param {Pointed} changes */
  point(changes) {
    this.#pointed = { ...this.#pointed, ...changes };
    this.#showMarks();
  }

  /**
   * Begins a stroke, which the pen continues.
   * @param {Spot} cell
   * @param {Tool} tool
   */
  press(cell, tool) {
    if (!this.#picture) return;
    const state = this.followsCamera ? this.#choices.state : null;
    this.pen.press(cell, { tool, state }, this.#picture, this.#board.preset === "table");
  }

  /**
   * Drags the board by so many pixels.
   * @param {number} x
   * @param {number} y
   */
  pan(x, y) {
    this.#view.pan(x, y);
    if (!this.followsCamera) return;
    if (this.#display.follow) return this.setDisplay({ follow: false });
    this.#sendLook();
    this.#paintSoon();
  }

  /**
   * @param {number} doublings
   * @param {Place} [place] What stays still: by default the mouse, or else the middle.
   */
  zoom(doublings, place = this.#mouse) {
    if (!this.#view.zooms) return;
    // A freehand stroke cannot go on across a change of scale.
    if (this.pen.isFreehand) this.pen.release();
    const box = this.element.getBoundingClientRect();
    if (!place || this.#display.follow) this.#camera.zoomBy(doublings, 0, 0);
    else {
      const [x, y] = [place.x - box.x - box.width / 2, place.y - box.y - box.height / 2];
      this.#camera.zoomBy(doublings, x, y);
    }
    this.#sendLook();
    this.#paintSoon();
  }

  #announce() {
    for (const listener of this.#listeners) listener();
  }

  /** @param {RuleInfo} rule */
  #adoptRule(rule) {
    const old = this.#rule;
    this.#rule = rule;
    if (old?.family !== rule.family || old.states !== rule.states) this.choose({ state: null });
  }

  #rebuild() {
    const [look, followsCamera] = [this.#look, this.followsCamera];
    const focused = this.element.contains(document.activeElement);
    this.pen.cancel();
    this.#frame = this.#picture = undefined;
    this.#pointed = {};
    this.#choices = { ...this.#choices, cursor: false };
    this.#camera.hexagonal = look !== "table" && Boolean(this.#rule?.hexagonal);
    if (look === "table") {
      const camera = followsCamera ? this.#camera : undefined;
      this.#view = new TableView(camera, (x, y) => this.pan(x, y));
    } else this.#view = followsCamera ? new CameraView(this.#camera, look) : new StonesView();

    this.element.replaceChildren(this.#view.element);
    this.element.dataset.view = this.#view.zooms ? "camera" : look;
    this.element.toggleAttribute("data-follows-camera", followsCamera);
    if (focused) this.#view.focus();
    if (this.#display.follow && !followsCamera) this.setDisplay({ follow: false });
    this.#refit();
    if (!this.#aimed && followsCamera) this.#workbench.send({ type: "fit" });
    this.#firstMark = this.#workbench.mark();
    this.#announce();
  }

  #saveCamera() {
    if (this.#aimed) remember("sessionStorage", `camera.${this.#board.id}`, String(this.#camera));
  }

  /** @param {Area | null} area */
  #reveal(area) {
    if (!this.followsCamera) return;
    this.pen.release();
    const { width, height } = this.#size;
    const room = Math.min(FIT_SHARE * width, width - (isCramped(this.#size) ? 0 : TOOLS_PX));
    if (this.#linkedView) aimAsLinked(this.#camera, this.#linkedView, area, this.#size);
    else this.#camera.fit(area, room, FIT_SHARE * height);
    this.#linkedView = null;
    this.#aimed = true;
    this.#refit();
  }

  #refit() {
    if (!this.#board.id) return;
    const { width, height } = this.element.getBoundingClientRect();
    this.#size = { width, height };
    if (this.#board.preset === "table") {
      this.#workbench.send({ type: "grow", ...cellsThatFit(this.#size) });
    }
    this.#sendLook();
    this.#paint();
  }

  #sendDisplay() {
    const { trails, follow } = this.#display;
    this.#workbench.send({ type: "setDisplay", trails, follow });
  }

  #sendLook() {
    if (!this.#aimed && this.followsCamera) return;
    this.#workbench.send({ type: "setView", view: this.#view.wanted(this.#size) });
    if (this.#display.follow) this.#lookMark = this.#workbench.mark();
  }

  /** @param {Frame} frame */
  #show(frame) {
    const { mark, rule, view } = frame.status;
    if (mark < this.#firstMark) return;
    const reshaped = rule.hexagonal !== this.#rule?.hexagonal;
    this.#adoptRule(rule);
    if (reshaped) return this.#rebuild();

    const asked = this.#display.follow && mark >= this.#lookMark && this.#view.wanted(this.#size);
    if (asked) this.#camera.follow(asked, view);
    this.#frame = frame;
    this.#picture = toPicture(frame, this.#choices.pasteMode);
    this.pen.dropAnswered(mark);
    this.#paint();
  }

  /** However many changes come before a refresh, they cost one paint. */
  #paintSoon() {
    this.#stale = true;
    requestAnimationFrame(() => this.#stale && !this.#workbench.hasFrameWaiting && this.#paint());
  }

  #paint() {
    this.#stale = false;
    if (!this.#picture) return;
    this.#view.paint(this.pen.sketchOver(this.#picture), this.#size, this.#display.gridLines);
    this.#showMarks();
  }

  #showMarks() {
    if (!this.#frame) return;
    const { status } = this.#frame;
    // A classic board ends where its view does.
    const grid = this.followsCamera ? status.grid : null;
    this.#marks.show({ ...status, grid }, this.#pointed, this.#size, () => this.layout);
    if (!this.#marks.element.isConnected) this.element.append(this.#marks.element);
  }
}
