// An hour of random gestures on both hosts at once: no error, no hang, and memory that stays flat.
//
// MINUTES and SEED change the length and the gestures. A few minutes are too few to try everything.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { startServer, startSite } from "../browser/hosts.js";
import { Dice } from "./seeded-random.js";
import { MIB, rendererMib, residentMib, wasmMib } from "./memory.js";
import { Monkey } from "./monkey.js";
import { promptly } from "./processes.js";
import { visit } from "./browser-page.js";

const MINUTES = Number(process.env.MINUTES ?? 60);
const SEED = process.env.SEED ?? "loom";
const ROUNDS = Math.max(8, MINUTES);
const REST_MS = 250;
const MOST_FAILURES = 10;
/** The page is reloaded only in these first rounds, so that no reload hides a leak. */
const RELOADING_ROUNDS = ROUNDS / 10;
/** A figure's last quarter may exceed its second by a fifth, and by this much. */
const SLACK = { heapMib: 1, nodes: 500, listeners: 50, rendererMib: 20, engineMib: 20 };
/** A monkey that never sends these has lost its way in the page. */
const EXPECTED = `press placePaste toggle setSpeed scrub undo setRule open share makePicture export
  copy transform goTo startSearch deleteBoard`.split(/\s+/);

describe(`${MINUTES} minutes of gestures, with the seed ${SEED}`, { concurrency: 2 }, () => {
  test("lifeloom play", async (t) => {
    const server = await startServer({ profile: "release" });
    t.after(server.stop);
    await endure(t, server.address, () => residentMib(server.child.pid));
    assert.doesNotMatch(server.errors(), /panicked/);
  });

  test("the static site", async (t) => {
    const site = await startSite();
    t.after(site.stop);
    await endure(t, site.address, wasmMib);
  });
});

async function endure(t, address, engineMib) {
  const { life, browser, commands } = await visit(address);
  t.after(() => browser.close());
  const monkey = new Monkey(life, new Dice(SEED), "http://127.0.0.1/life/");
  const inspector = await life.page.context().newCDPSession(life.page);

  async function sample() {
    await monkey.tidy();
    await inspector.send("HeapProfiler.collectGarbage");
    const { usedSize } = await inspector.send("Runtime.getHeapUsage");
    const { nodes, jsEventListeners } = await inspector.send("Memory.getDOMCounters");
    return {
      heapMib: Number((usedSize / MIB).toFixed(1)),
      nodes,
      listeners: jsEventListeners,
      rendererMib: await rendererMib(browser),
      engineMib: await engineMib(life),
    };
  }

  /** A failure is noted, and the hour goes on: it may have more to tell. */
  async function attempt(work) {
    const result = await promptly(work).catch((error) => void life.errors.push(error.stack));
    if (life.errors.length === 0) return result;
    const path = `test-results/${t.name}, gesture ${gestures}.png`;
    await life.page.screenshot({ path }).catch(() => {});
    failures.push(`${path}, after ${monkey.last}: ${life.errors.splice(0)}`);
    console.log(failures.at(-1));
    assert(failures.length < MOST_FAILURES, "too many failures");
  }

  const failures = [];
  const samples = [];
  const start = Date.now();
  let gestures = 0;
  for (let round = 1; round <= ROUNDS; round++) {
    for (; Date.now() < start + (round / ROUNDS) * MINUTES * 60_000; gestures++) {
      await attempt(monkey.play());
      await sleep(REST_MS);
    }
    if (round <= RELOADING_ROUNDS) await attempt(life.page.reload().then(() => ready(life)));
    const figures = await attempt(sample());
    if (figures) samples.push(figures);
    console.log(t.name, JSON.stringify({ round, gestures, ...figures }));
  }
  const sent = await commands();
  t.diagnostic(`${gestures} gestures; commands since the last reload: ${JSON.stringify(sent)}`);

  const grown = Object.keys(SLACK).filter((name) => {
    const figures = samples.map((it) => it[name]);
    const [early, late] = [1, 3].map((quarter) => median(figures, quarter));
    t.diagnostic(`${name}: ${early}, then ${late}; at most ${Math.max(...figures)}`);
    return !(early > 0 && late <= 1.2 * early + SLACK[name]);
  });
  assert.deepEqual(failures, []);
  assert.deepEqual(grown, [], "these have grown");
  const unsent = EXPECTED.filter((type) => !sent[type]);
  assert.deepEqual(unsent, [], "these were never sent");

  await life.press("Random");
  await life.press("Step");
  await life.expectSaved();
  const population = await life.population.textContent();
  await life.page.reload();
  await ready(life);
  assert.equal(await life.population.textContent(), population);
}

const ready = (life) => life.generation.waitFor();

function median(figures, quarter) {
  const size = figures.length / 4;
  const part = figures.slice(quarter * size, (quarter + 1) * size).sort((a, b) => a - b);
  return part[part.length >> 1];
}
