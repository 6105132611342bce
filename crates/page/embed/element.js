// <life-loom>: a small live board in somebody else's page. It starts when it first comes into view,
// rests whenever it cannot be seen, and stores nothing.

import { Face } from "./ui.js";
import { playgroundAddress, readOrder } from "./attributes.js";
import { Player } from "./player.js";

/** @import { Notice } from "../shared/protocol.js" */
/** @import { Message } from "./ui.js" */
/** @import { Order } from "./attributes.js" */

export class LifeLoom extends HTMLElement {
  static observedAttributes = ["pattern", "preset", "speed", "view", "autoplay", "lang"];

  #face = new Face(this);
  /** @type {Order | undefined} Nothing until it has been read, or if it makes no sense. */
  #order;
  /** @type {Player | undefined} */
  #player;
  #isOnScreen = false;
  #isReadingQueued = false;
  /** @type {AbortController | undefined} Ends when the element leaves the page. */
  #stay;

  constructor() {
    super();
    const { run, step, reset, canvas } = this.#face;
    run.addEventListener("click", () => this.#player?.toggle());
    step.addEventListener("click", () => this.#player?.step());
    reset.addEventListener("click", () => this.#player?.reset());
    // The stylesheet gives the ink a transition, which is the only news of a change of theme.
    canvas.addEventListener("transitionend", () => this.#player?.repaint());
  }

  connectedCallback() {
    this.#stay = new AbortController();
    const { signal } = this.#stay;
    const sight = new IntersectionObserver((entries) => {
      this.#isOnScreen = entries[entries.length - 1].isIntersecting;
      this.#wakeOrRest();
    });
    const size = new ResizeObserver(() => this.#player?.aim());
    const text = new MutationObserver(() => this.#queueReading());
    const language = new MutationObserver(() => this.#translate());
    sight.observe(this);
    size.observe(this.#face.canvas);
    text.observe(this, { childList: true, characterData: true, subtree: true });
    language.observe(document.documentElement, { attributeFilter: ["lang"] });
    signal.addEventListener("abort", () => {
      for (const observer of [sight, size, text, language]) observer.disconnect();
    });
    document.addEventListener("visibilitychange", () => this.#wakeOrRest(), { signal });
    this.#translate();
    this.#queueReading();
  }

  disconnectedCallback() {
    this.#stay?.abort();
    this.#isOnScreen = false;
    this.#dismiss();
  }

  /** @param {string} name */
  attributeChangedCallback(name) {
    if (name === "lang") this.#translate();
    else this.#queueReading();
  }

  #translate() {
    const language = this.closest("[lang]")?.getAttribute("lang") || navigator.language;
    this.#face.show({ chinese: language.toLowerCase().startsWith("zh") });
  }

  /** Several changes at once cost one start. A page that is still arriving has more text to come. */
  #queueReading() {
    if (this.#isReadingQueued) return;
    this.#isReadingQueued = true;
    const read = () => {
      this.#isReadingQueued = false;
      if (this.isConnected) this.#read();
    };
    if (document.readyState !== "loading") queueMicrotask(read);
    else document.addEventListener("readystatechange", read, { once: true });
  }

  async #read() {
    this.#dismiss();
    const { order, fault } = readOrder(this);
    this.#face.clear(order.stones);
    this.#order = fault ? undefined : order;
    if (fault) this.#tell({ say: (words) => words.badAttribute(fault), fatal: true });
    this.#wakeOrRest();
    const address = await playgroundAddress(order);
    if (!this.#order || this.#order === order) this.#face.link.href = address;
  }

  #wakeOrRest() {
    const isSeen = this.#isOnScreen && !document.hidden;
    if (isSeen && this.#order) this.#player ??= this.#start(this.#order);
    this.#player?.connection.suspend(!isSeen);
  }

  /** @param {Order} order */
  #start(order) {
    const wantsStillness = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const autoplay = this.hasAttribute("autoplay") && !wantsStillness;
    const player = new Player(order, this.#face.canvas, autoplay);
    const { workbench } = player;
    workbench.on("opened", ({ board }) => this.#face.show({ board }));
    workbench.on("frame", ({ status }) => this.#player === player && this.#face.show({ status }));
    workbench.on("notice", (notice) => this.#tell(messageOf(notice)));
    workbench.on("link", (state) => {
      if (state === "crashed") this.#tell({ say: (words) => words.blocked, fatal: true });
    });
    return player;
  }

  /** @param {Message} message */
  #tell(message) {
    this.#face.show({ message });
  }

  #dismiss() {
    this.#player?.dismiss();
    this.#player = this.#order = undefined;
  }
}

/**
 * @param {Notice} notice
 * @returns {Message}
 */
function messageOf(notice) {
  switch (notice.kind) {
    case "badFile": {
      const { position, detail } = notice;
      return { say: (words) => words.badPattern(position), detail, fatal: true };
    }
    case "damagedLink":
    case "newerLink":
      return { say: (words) => words.badPattern(null), fatal: true };
    case "noSuchBoard":
      return { say: (words) => words.noSuchPattern, fatal: true };
    case "fileWarning":
      return { say: (words) => words.doubtful, fatal: false };
    default:
      return { say: (words) => words.tooLarge, fatal: true };
  }
}
