// One embedded board at work: it opens the pattern in a workbench, frames it, and paints it.

import { Workbench } from "../shared/workbench.js";
import { resize } from "../shared/canvas.js";
import { toPicture } from "../shared/raster.js";
import { Framing } from "./auto-camera.js";
import { paint } from "./paint.js";
import { Connection } from "./connection.js";

/** @import { Frame } from "../shared/workbench.js" */
/** @import { Area, BoardInfo, RuleInfo, Verdict } from "../shared/protocol.js" */
/** @import { Picture } from "../shared/raster.js" */
/** @import { Order } from "./attributes.js" */

export class Player {
  connection = new Connection();
  workbench = new Workbench(this.connection.connect);
  #order;
  #canvas;
  #framing = new Framing();
  #box = { width: 0, height: 0 };
  /** @type {Area | null | undefined} What is framed at the start, once the workbench has said. */
  #area;
  #isBounded = false;
  #isDismissed = false;
  /** @type {Verdict | null} */
  #verdict = null;
  /** @type {Picture | undefined} */
  #picture;
  #generation = "";
  /** Frames with an earlier mark were made for another view. */
  #lookMark = Infinity;

  /**
   * @param {Order} order
   * @param {HTMLCanvasElement} canvas
   * @param {boolean} autoplay
   */
  constructor(order, canvas, autoplay) {
    this.#order = order;
    this.#canvas = canvas;
    const { workbench } = this;
    workbench.on("opened", ({ board, rule }) => this.#prepare(board, rule, autoplay));
    workbench.on("reveal", ({ area }) => {
      this.#area = area;
      this.aim();
    });
    workbench.on("verdict", ({ verdict }) => this.#heed(verdict));
    workbench.on("frame", (frame) => this.#show(frame));

    const { pattern } = order;
    if (typeof pattern === "string") workbench.sendFile(new TextEncoder().encode(pattern).buffer);
    else workbench.send({ type: "open", source: pattern, resume: null, paused: true });
  }

  /** Frees the board. A frame that is on its way is not painted. */
  dismiss() {
    this.connection.close();
    this.#isDismissed = true;
  }

  toggle() {
    // There is nothing more to see of a pattern that has died.
    if (this.#verdict?.kind === "dies" && this.workbench.status?.population === "0") this.reset();
    this.workbench.send({ type: "toggle" });
  }

  step() {
    this.workbench.send({ type: "step" });
  }

  reset() {
    this.workbench.send({ type: "reset" });
    this.aim();
  }

  /** Frames the pattern as at its start, for the canvas's present size. */
  aim() {
    const { clientWidth: width, clientHeight: height } = this.#canvas;
    if (this.#area === undefined || width === 0 || height === 0) return;
    this.#box = { width, height };
    const { view } = this.#order;
    // The last pixel is for the far edge of a grid.
    const room = this.#isBounded && !view ? { width: width - 1, height: height - 1 } : this.#box;
    this.#framing.aim(view ?? this.#area, room, Boolean(view) || this.#isBounded);
    this.#look();
  }

  repaint() {
    if (!this.#picture || this.#isDismissed) return;
    const [width, height] = [this.#box.width, this.#box.height].map((length) =>
      Math.round(length * devicePixelRatio),
    );
    resize(this.#canvas, width, height);
    const look = { stones: this.#order.stones, grid: this.workbench.status?.grid ?? null };
    paint(this.#canvas, this.#picture, this.#framing.camera, look);
  }

  /**
   * @param {BoardInfo} board
   * @param {RuleInfo} rule
   * @param {boolean} autoplay
   */
  #prepare({ preset }, rule, autoplay) {
    const { workbench } = this;
    this.#framing.camera.hexagonal = rule.hexagonal;
    this.#isBounded = preset !== "plane" || rule.suffix !== "";
    // Nobody can draw here, so the table board is given what its two buttons add.
    if (preset === "table") {
      workbench.send({ type: "stamp", stamp: "gosper-glider-gun" });
      workbench.send({ type: "stamp", stamp: "glider" });
    }
    if (this.#order.speed) workbench.send({ type: "setRate", rate: this.#order.speed });
    workbench.send({ type: "analyze", pauseWhenSettled: false });
    workbench.send({ type: "fit" });
    // The first generation is seen before the second.
    if (autoplay) workbench.settled().then(() => workbench.send({ type: "run" }));
  }

  /** @param {Verdict | null} verdict */
  #heed(verdict) {
    this.#verdict = verdict;
    if (verdict?.kind === "dies") this.workbench.send({ type: "analyze", pauseWhenSettled: true });
    if (this.#isShip) this.workbench.send({ type: "setDisplay", trails: false, follow: true });
  }

  get #isShip() {
    return this.#verdict?.kind === "spaceship" && !this.#isBounded;
  }

  /**
   * What a gun fires, or what escapes from a pattern that has settled, is let go.
   * @param {string} generation
   */
  #mayNeedRoom(generation) {
    if (this.#order.view || this.#isBounded || this.#verdict?.kind === "gun") return false;
    const end = this.#verdict?.settlesAt;
    return !end || BigInt(generation) <= BigInt(end);
  }

  #look() {
    const view = this.#framing.camera.view(this.#box.width, this.#box.height);
    this.workbench.send({ type: "setView", view });
    this.#lookMark = this.workbench.mark();
  }

  /** @param {Frame} frame */
  #show(frame) {
    const { generation, mark } = frame.status;
    const hasMoved = generation !== this.#generation;
    this.#generation = generation;
    this.#picture = toPicture(frame, "or");
    if (mark >= this.#lookMark) {
      if (this.#isShip) this.#framing.chase(this.#picture, this.#box, hasMoved);
      else if (this.#mayNeedRoom(generation) && this.#framing.makeRoom(this.#picture)) this.#look();
    }
    this.repaint();
  }
}
