// An hour of random gestures on both hosts at once: no error, no hang, and memory that stays flat.
//
// MINUTES and SEED change the length and the gestures. A few minutes are too few to try everything.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { startServer, startSite } from "../browser/hosts.js";
import { SeededRandom } from "./seeded-random.js";
import { MIB, rendererMib, residentMib, wasmMib } from "./memory.js";
import { Monkey } from "./monkey.js";
import { withTimeout } from "./processes.js";
import { launchPlayground } from "./browser-page.js";

const MINUTES = Number(process.env.MINUTES ?? 60);
const SEED = process.env.SEED ?? "loom";
const ROUNDS = Math.max(8, MINUTES);
const PAUSE_MS = 250;
const MAX_FAILURES = 10;
/** The page is reloaded only in these first rounds, so that no reload hides a leak. */
const RELOADING_ROUNDS = ROUNDS / 10;
/** A measurement's median over the last quarter may exceed the second quarter's by 20% plus this. */
const ALLOWED_GROWTH = { heapMib: 1, nodes: 500, listeners: 50, rendererMib: 20, engineMib: 20 };
/** If one of these is never sent, the monkey's selectors no longer match the page. */
const EXPECTED_COMMANDS =
  `press placePaste toggle setSpeed scrub undo setRule open share makePicture export
  copy transform goTo startSearch deleteBoard`.split(/\s+/);

describe(`${MINUTES} minutes of gestures, with the seed ${SEED}`, { concurrency: 2 }, () => {
  test("lifeloom play", async (t) => {
    const server = await startServer({ profile: "release" });
    t.after(server.stop);
    await runMonkey(t, server.address, () => residentMib(server.child.pid));
    assert.doesNotMatch(server.errors(), /panicked/);
  });

  test("the static site", async (t) => {
    const site = await startSite();
    t.after(site.stop);
    await runMonkey(t, site.address, wasmMib);
  });
});

async function runMonkey(t, address, engineMib) {
  const { ui, browser, commands } = await launchPlayground(address);
  t.after(() => browser.close());
  const monkey = new Monkey(ui, new SeededRandom(SEED), "http://127.0.0.1/life/");
  const inspector = await ui.page.context().newCDPSession(ui.page);

  async function sample() {
    await monkey.reset();
    await inspector.send("HeapProfiler.collectGarbage");
    const { usedSize } = await inspector.send("Runtime.getHeapUsage");
    const { nodes, jsEventListeners } = await inspector.send("Memory.getDOMCounters");
    return {
      heapMib: Number((usedSize / MIB).toFixed(1)),
      nodes,
      listeners: jsEventListeners,
      rendererMib: await rendererMib(browser),
      engineMib: await engineMib(ui),
    };
  }

  /** Records a failure without ending the run, so that one run can find several. */
  async function attempt(work) {
    const result = await withTimeout(work).catch((error) => void ui.errors.push(error.stack));
    if (ui.errors.length === 0) return result;
    const path = `test-results/${t.name}, gesture ${gestures}.png`;
    await ui.page.screenshot({ path }).catch(() => {});
    failures.push(`${path}, after ${monkey.last}: ${ui.errors.splice(0)}`);
    console.log(failures.at(-1));
    assert(failures.length < MAX_FAILURES, "too many failures");
  }

  const failures = [];
  const samples = [];
  const start = Date.now();
  let gestures = 0;
  for (let round = 1; round <= ROUNDS; round++) {
    for (; Date.now() < start + (round / ROUNDS) * MINUTES * 60_000; gestures++) {
      await attempt(monkey.play());
      await sleep(PAUSE_MS);
    }
    if (round <= RELOADING_ROUNDS) await attempt(ui.page.reload().then(() => ready(ui)));
    const figures = await attempt(sample());
    if (figures) samples.push(figures);
    console.log(t.name, JSON.stringify({ round, gestures, ...figures }));
  }
  const sent = await commands();
  t.diagnostic(`${gestures} gestures; commands since the last reload: ${JSON.stringify(sent)}`);

  const grown = Object.keys(ALLOWED_GROWTH).filter((name) => {
    const figures = samples.map((it) => it[name]);
    const [early, late] = [1, 3].map((quarter) => median(figures, quarter));
    t.diagnostic(`${name}: ${early}, then ${late}; at most ${Math.max(...figures)}`);
    return !(early > 0 && late <= 1.2 * early + ALLOWED_GROWTH[name]);
  });
  assert.deepEqual(failures, []);
  assert.deepEqual(grown, [], "these have grown");
  const unsent = EXPECTED_COMMANDS.filter((type) => !sent[type]);
  assert.deepEqual(unsent, [], "these were never sent");

  await ui.press("Random");
  await ui.press("Step");
  await ui.expectSaved();
  const population = await ui.population.textContent();
  await ui.page.reload();
  await ready(ui);
  assert.equal(await ui.population.textContent(), population);
}

const ready = (ui) => ui.generation.waitFor();

/** The median of one quarter, numbered from 0, of a series. */
function median(figures, quarter) {
  const size = figures.length / 4;
  const part = figures.slice(quarter * size, (quarter + 1) * size).sort((a, b) => a - b);
  return part[part.length >> 1];
}
