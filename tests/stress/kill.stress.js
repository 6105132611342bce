// `kill -9` during every kind of save leaves the old file or the new one, whole.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync, readdirSync, rmSync, watch, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { SeededRandom } from "./seeded-random.js";
import { withTimeout, scratchFolder, startProcess } from "./processes.js";
import { SAVES, SOUP, requestSiteAddress } from "./saves.js";
import { SocketClient, startReleaseServer } from "./socket-client.js";

const KILLS = 30;
const random = new SeededRandom("kill");

for (const { name, file, command, before, after } of SAVES) {
  test(name, (t) =>
    killRepeatedly(t, async (folder) => {
      const path = join(folder, file);
      writeFileSync(path, before);
      await killWhileWriting(folder, () => startProcess([...command, path]).child);
      const left = readFileSync(path);
      // A slow census also saves on its way.
      if (name === "census") assert(JSON.parse(left).soups >= JSON.parse(before).soups);
      else assert(left.equals(before) || left.equals(after), `${left.length} bytes are left`);
      return !left.equals(before);
    }),
  );
}

test("a board of the server", (t) =>
  killRepeatedly(t, async (boards) => {
    const server = await startReleaseServer(t, { boards });
    const tab = await SocketClient.open(server, { kind: "home" });
    if (!readdirSync(boards).some((it) => it.endsWith(".board"))) await tab.request(SOUP, "opened");
    const before = Number((await tab.waitForSave()).population);
    await killWhileWriting(boards, () => (tab.draw(-2, before), server.child));

    const next = await startReleaseServer(t, { boards });
    const reopened = await SocketClient.open(next, { kind: "saved", board: tab.board.id });
    const gained = Number((await reopened.status()).population) - before;
    await next.stop();
    assert(gained === 0 || gained === 1);
    return gained === 1;
  }));

test("the site's address", (t) =>
  killRepeatedly(t, async (boards) => {
    const [before, after] = ["old", "new"].map((it) => `http://127.0.0.1/${it}/`);
    const server = await startReleaseServer(t, { boards });
    await requestSiteAddress(server, before);
    await killWhileWriting(
      boards,
      () => (requestSiteAddress(server, after).catch(() => {}), server.child),
    );
    const left = readFileSync(join(boards, "site.txt"), "utf8").trim();
    assert([before, after].includes(left), left);
    return left === after;
  }));

/** `trial` returns whether the new file was left. A leftover temporary file shows a kill mid-save. */
async function killRepeatedly(t, trial) {
  const folder = scratchFolder();
  let [kills, replaced, midway] = [0, 0, 0];
  // A small file is written so quickly that few kills come in time.
  for (; kills < KILLS || (midway === 0 && kills < 20 * KILLS); kills++) {
    replaced += await trial(folder);
    const leftovers = readdirSync(folder).filter(isTemporaryFile);
    midway += leftovers.length > 0;
    for (const name of leftovers) rmSync(join(folder, name));
  }
  t.diagnostic(`${kills} kills, ${midway} of them in mid-save; ${replaced} left the new file`);
  assert(midway > 0, "no kill came in time");
}

function isTemporaryFile(name) {
  return name === "draft" || name.startsWith(".lifeloom-");
}

/** Kills the process that `begin` returns, at its first write in `folder` or just after. */
async function killWhileWriting(folder, begin) {
  let watcher;
  const writing = new Promise((resolve) => {
    watcher = watch(folder, (type, name) => {
      if (type === "change" && !name.endsWith(".lock")) resolve();
    });
  });
  const child = begin();
  const ended = once(child, "close");
  await withTimeout(writing).finally(() => watcher.close());
  if (random.oneIn(2)) await sleep(random.integer(1, 30));
  child.kill("SIGKILL");
  await ended;
}
