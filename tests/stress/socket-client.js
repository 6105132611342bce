// A WebSocket client that acts as a tab of `lifeloom play`. Unlike a browser, it can flood its
// socket or stop reading it.

import { randomUUID } from "node:crypto";
import { EventEmitter, once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";

import { WebSocket } from "ws";

import { startServer } from "../browser/hosts.js";
import { withTimeout } from "./processes.js";

const VIEW = { corner: { x: "0", y: "0" }, width: 64, height: 64, scaleLog2: 0 };

/** Starts the release build's server, and stops it when the test `t` ends. */
export async function startReleaseServer(t, options) {
  const server = await startServer({ profile: "release", ...options });
  t.after(server.stop);
  return server;
}

/** Emits each event by its type, and `frame` with each frame's status. */
export class SocketClient extends EventEmitter {
  notices = [];
  #mark = 0;

  /** A tab that shows a paused board: an empty plane, unless there is another `source`. */
  static async open(server, source = { kind: "blank", edges: "unbounded", width: 0, height: 0 }) {
    const tab = new SocketClient(new URL(server.address));
    await withTimeout(once(tab.socket, "open"));
    await tab.request({ type: "open", source, resume: null, paused: true }, "opened");
    return tab;
  }

  constructor({ host, search }) {
    super();
    const address = `ws://${host}/socket${search}&tab=${randomUUID()}`;
    this.socket = new WebSocket(address, { maxPayload: 0 });
    // Servers are killed on purpose. Any other loss shows as an answer that never comes.
    this.socket.on("error", () => {});
    this.socket.on("message", (data, isFrame) => {
      if (isFrame) this.emit("frame", JSON.parse(data.subarray(4, 4 + data.readUInt32LE())));
      else {
        const event = JSON.parse(data);
        this.emit(event.type, event);
      }
    });
    this.on("opened", ({ board }) => (this.board = board));
    this.on("notice", ({ notice }) => this.notices.push(notice.kind));
  }

  send(command) {
    this.socket.send(JSON.stringify(command));
  }

  /** Sends a command or a file, and returns the next event of a type. */
  async request(message, type) {
    if (Buffer.isBuffer(message)) this.socket.send(message);
    else this.send(message);
    return (await withTimeout(once(this, type)))[0];
  }

  /** Brings the cell at (x, y) to ui. */
  draw(x, y) {
    const cell = { x: String(x), y: String(y) };
    this.send({ type: "press", cell, tool: "filledRectangle", state: null });
    this.send({ type: "release" });
  }

  /** The status of the first frame that reflects every command. */
  async status() {
    const mark = ++this.#mark;
    this.send({ type: "setView", view: VIEW });
    this.send({ type: "mark", mark });
    for (;;) {
      const status = await this.request({ type: "nextFrame" }, "frame");
      if (status.mark === mark) return status;
    }
  }

  /** The status, once the board's save has been made or has failed. */
  async waitForSave(outcomes = ["saved", "failed"]) {
    for (let polls = 0; ; polls++) {
      const status = await this.status();
      if (outcomes.includes(status.saveState) || polls === 1000) return status;
      await sleep(30);
    }
  }
}
