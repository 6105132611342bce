// Floods, a stalled client and many tabs: the server's memory stays bounded, another tab is still
// answered, and no edit is lost.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { peakMib, residentMib } from "./memory.js";
import { lifeloom } from "./processes.js";
import { SocketClient, startReleaseServer } from "./socket-client.js";

const FLOOD_MS = 10_000;
const MAX_MIB = 250;
const SLOWEST_ANSWER_MS = 2000;
const EXPORT = JSON.stringify({ type: "export", format: "rle", maxBytes: null });

const soup = async (size) => Buffer.from((await lifeloom("random", size, "--seed", "1")).output);
const [SMALL_SOUP, LARGE_SOUP] = [await soup("256x256"), await soup("2048x2048")];

const FLOODS = {
  edits: JSON.stringify({ type: "transform", turn: "flipX" }),
  "malformed commands": `{"type":"${"?".repeat(1000)}"}`,
  exports: EXPORT,
  files: LARGE_SOUP,
};

for (const [name, message] of Object.entries(FLOODS)) {
  test(`a flood of ${name}`, (t) =>
    besideAnotherTab(t, ["--memory", "64M"], async (server) => {
      const tab = await SocketClient.open(server);
      await tab.request(SMALL_SOUP, "opened");
      t.diagnostic(`${await flood(tab, message)} messages were sent`);
      tab.socket.terminate();
    }));
}

test("a client that asks for much, and stops reading", (t) =>
  besideAnotherTab(t, [], async (server) => {
    const tab = await SocketClient.open(server);
    await tab.request(SMALL_SOUP, "opened");
    const before = await tab.waitForSave();
    let answers = 0;
    tab.on("exported", () => answers++);
    tab.socket.pause();
    for (let count = 0; count < 10_000; count++) tab.socket.send(EXPORT);
    await sleep(3 * FLOOD_MS);
    tab.socket.resume();
    assert.equal((await tab.status()).population, before.population);
    assert.equal(answers, 10_000);
  }));

test("200 tabs with a running gun in each", (t) =>
  besideAnotherTab(t, [], async (server) => {
    const tabs = [];
    while (tabs.length < 200) {
      tabs.push(await SocketClient.open(server, { kind: "library", id: "gosper-glider-gun" }));
      tabs.at(-1).send({ type: "run" });
    }
    await sleep(FLOOD_MS);
    for (const tab of tabs) assert(Number((await tab.status()).generation) > 10);
    for (const tab of tabs) tab.socket.terminate();
  }));

test("500 tabs that close at once after an edit", (t) =>
  besideAnotherTab(t, [], async (server, other) => {
    async function editAndClose() {
      const tab = await SocketClient.open(server);
      for (const x of [0, 2, 4]) tab.draw(x, 0);
      await tab.status();
      tab.socket.terminate();
      return tab.board.id;
    }
    const ids = new Set();
    while (ids.size < 500) {
      for (const id of await Promise.all(Array.from({ length: 50 }, editAndClose))) ids.add(id);
    }
    await sleep(FLOOD_MS);
    const { boards } = await other.request({ type: "listBoards" }, "boards");
    const whole = boards.filter(({ id, population }) => ids.has(id) && population === "3");
    assert.equal(whole.length, ids.size);
  }));

/** Runs `load` on a new server, while another tab draws ten cells a second and times each answer. */
async function besideAnotherTab(t, args, load) {
  const server = await startReleaseServer(t, { args });
  const other = await SocketClient.open(server);
  const waitsMs = [];
  let isOver = false;
  const loading = load(server, other).finally(() => (isOver = true));
  loading.catch(() => {});
  while (!isOver) {
    const start = Date.now();
    other.draw(waitsMs.length, 0);
    assert.equal((await other.status()).population, String(waitsMs.length + 1));
    waitsMs.push(Date.now() - start);
    assert(residentMib(server.child.pid) < 4 * MAX_MIB, "its memory is running away");
    await sleep(100);
  }
  waitsMs.sort((a, b) => a - b);
  const [median, worst] = [waitsMs[waitsMs.length >> 1], waitsMs.at(-1)];
  const mib = peakMib(server.child.pid);
  t.diagnostic(`at most ${mib} MiB; the other tab waited ${median} ms, and at worst ${worst} ms`);
  await loading;
  assert(mib <= MAX_MIB && worst <= SLOWEST_ANSWER_MS);
  assert.equal((await other.waitForSave()).saveState, "saved");
  assert.doesNotMatch(server.errors(), /panicked/);
}

/** Sends a message as fast as the socket takes it, and returns how many times. */
async function flood({ socket }, message) {
  const burst = Math.min(1000, Math.ceil(100_000 / message.length));
  let sent = 0;
  for (const end = Date.now() + FLOOD_MS; Date.now() < end; await sleep(1)) {
    if (socket.bufferedAmount > 0) continue;
    for (let count = 0; count < burst; count++, sent++) socket.send(message);
  }
  return sent;
}
