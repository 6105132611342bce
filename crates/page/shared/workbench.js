// The page's end of the protocol, whichever host is at the other.

/** @import { Command, Event, FileIntent, Notice, Status } from "./protocol.js" */

/**
 * A way to reach a host.
 * @callback Connect
 * @param {(message: string | ArrayBuffer) => void} onMessage
 * @param {(state: LinkState) => void} onState
 * @returns {(message: string | ArrayBuffer) => void} The function that sends.
 */

/** @typedef {"connected" | "lost" | "crashed"} LinkState */

/**
 * A picture of the board. Each plane has a byte a pixel, or is empty.
 * @typedef {{ status: Status, pixels: Uint8Array, paste: Uint8Array, trails: Uint8Array }} Frame
 */

/**
 * What can be listened to. Every event is a topic under its type. The page reacts to these alone:
 * what a command has done shows in the events and frames that follow it.
 * @typedef {{ [E in Exclude<Event, { type: "notice" }> as E["type"]]: E }
 *   & { notice: Notice, link: LinkState, frame: Frame }} Topics
 */

export class Workbench {
  #send;
  #topics = new EventTarget();
  #mark = 0;
  #maxFileBytes = Infinity;
  /** @type {Frame | undefined} */
  #unshown;
  /** @type {{ mark: number, resolve: () => void }[]} */
  #waiting = [];
  /** @type {Status | undefined} The status of the frame on show. */
  status;

  /** @param {Connect} connect */
  constructor(connect) {
    this.#send = connect(
      (message) => this.#receive(message),
      (state) => {
        this.#publish("link", state);
        if (state !== "connected") return;
        this.mark();
        this.send({ type: "nextFrame" });
      },
    );
  }

  /**
   * @template {keyof Topics} T
   * @param {T} topic
   * @param {(detail: Topics[T]) => void} listener
   */
  on(topic, listener) {
    this.#topics.addEventListener(topic, (event) =>
      listener(/** @type {CustomEvent<Topics[T]>} */ (event).detail),
    );
  }

  /** @param {Command} command */
  send(command) {
    this.#send(JSON.stringify(command));
  }

  /**
   * Sends a pattern file. One that a host would hang up on gets its notice from here.
   * @param {ArrayBuffer} bytes
   * @param {{ intent?: FileIntent, name?: string | null }} [purpose]
   */
  sendFile(bytes, { intent = "open", name = null } = {}) {
    if (bytes.byteLength > this.#maxFileBytes) {
      const problem = /** @type {const} */ ({ kind: "tooLarge" });
      this.#publish("notice", { kind: "badFile", problem, position: null, detail: "" });
      return;
    }
    this.send({ type: "nextFile", intent, name });
    this.#send(bytes);
  }

  /** Whether the next screen refresh will bring a frame. */
  get hasFrameWaiting() {
    return this.#unshown !== undefined;
  }

  /** Returns the least `status.mark` of a frame that reflects every command sent so far. */
  mark() {
    this.send({ type: "mark", mark: ++this.#mark });
    return this.#mark;
  }

  /**
   * Resolves once a frame that reflects every command sent so far is on show.
   * @returns {Promise<void>}
   */
  settled() {
    return new Promise((resolve) => this.#waiting.push({ mark: this.mark(), resolve }));
  }

  /** @param {string | ArrayBuffer} message */
  #receive(message) {
    if (typeof message !== "string") {
      // Waiting for the screen before asking again is what keeps a slow or hidden tab from
      // building a backlog.
      this.#unshown = decodeFrame(message);
      requestAnimationFrame(() => this.#showFrame());
      return;
    }
    const event = /** @type {Event} */ (JSON.parse(message));
    if (event.type === "opened") {
      this.#unshown = undefined;
      this.#maxFileBytes = event.maxFileBytes;
    }
    this.#publish(event.type, event.type === "notice" ? event.notice : event);
  }

  #showFrame() {
    this.send({ type: "nextFrame" });
    const frame = this.#unshown;
    if (!frame) return;
    this.#unshown = undefined;
    this.status = frame.status;
    this.#publish("frame", frame);
    while (this.#waiting[0]?.mark <= frame.status.mark) this.#waiting.shift()?.resolve();
  }

  /**
   * @template {keyof Topics} T
   * @param {T} topic
   * @param {Topics[T]} detail
   */
  #publish(topic, detail) {
    this.#topics.dispatchEvent(new CustomEvent(topic, { detail }));
  }
}

/**
 * @param {ArrayBuffer} bytes
 * @returns {Frame}
 */
function decodeFrame(bytes) {
  const length = new DataView(bytes).getUint32(0, true);
  /** @type {Status} */
  const status = JSON.parse(new TextDecoder().decode(new Uint8Array(bytes, 4, length)));
  let end = 4 + length;
  const [pixels, paste, trails] = [true, status.paste, status.trails].map((present) => {
    const plane = new Uint8Array(bytes, end, present ? status.view.width * status.view.height : 0);
    end += plane.length;
    return plane;
  });
  return { status, pixels, paste, trails };
}
