// The engine behind the page: the WebAssembly build beside native bgolly, and what frames cost a run.
//
// A run is a Go to, timed in Chromium from the command to the frame that shows its end, so it includes
// the timeline's checkpoints. The goals are to beat bgolly in every row, and for frames to slow a run
// by at most 15%.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { connect } from "../tests/browser/protocol-client.js";
import { GOLLY_PATTERNS, printRow, runBenchmark, SITE, soupFile } from "./browser.js";

const RUNS = 5;
const FRAME_COST_GOAL = 0.15;
const ONE_CELL = { corner: { x: "0", y: "0" }, width: 1, height: 1, scaleLog2: 0 };
const FULL_SCREEN = { corner: { x: "64", y: "484" }, width: 1920, height: 1080, scaleLog2: 0 };

/** Four rows of the speed suite: the name, the file, bgolly's faster algorithm, and generations. */
const WORKLOADS = [
  ["soup1024", soupFile(1024), "QuickLife", 2 ** 15],
  ["tlife", soupFile(2048, "B3/S2-i34q"), "QuickLife", 2 ** 12],
  ["lidka", join(GOLLY_PATTERNS, "Life/Methuselahs/lidka-predecessor.rle"), "QuickLife", 2 ** 17],
  ["metapixel", join(GOLLY_PATTERNS, "HashLife/metapixel-galaxy.mc.gz"), "HashLife", 2 ** 22],
];

/** One whole run of bgolly: its time, and the population that it reaches. */
function runBgolly(file, algorithm, generations) {
  const steps = ["-m", `${generations}`, "-i", `${generations || 1}`];
  const start = performance.now();
  const output = execFileSync("bgolly", ["-a", algorithm, "-M", "4000", ...steps, file]);
  const ms = performance.now() - start;
  return { ms, population: String(output).trim().split(": ").at(-1).replaceAll(",", "") };
}

/** Copies a pattern file into the page, as `window.file`. */
function copyIntoPage(page, file) {
  const store = (base64) => {
    window.file = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  };
  return page.evaluate(store, readFileSync(file, "base64"));
}

/** Runs in the page. It asks for frames as fast as they come, which no screen would. */
async function goTo([generations, view]) {
  const { client } = window;
  client.sendFile(window.file.slice().buffer);
  // Opening a file stores it, and that is not part of the run.
  while ((await client.currentFrame(view)).status.saveState !== "saved")
    await new Promise(requestAnimationFrame);
  const start = performance.now();
  client.send({ type: "goTo", generation: String(generations) });
  const { status } = await client.currentFrame(view);
  return { ms: performance.now() - start, population: status.population };
}

/** Gives the best time of each job. They take turns, and the first two must agree on the result. */
async function takeTurns(...jobs) {
  const best = jobs.map(() => Infinity);
  for (let turn = 0; turn < RUNS; turn++) {
    const runs = [];
    for (const job of jobs) runs.push(await job());
    if (runs[0].population !== runs[1].population) throw new Error("the populations differ");
    runs.forEach(({ ms }, index) => (best[index] = Math.min(best[index], ms)));
  }
  return best;
}

const formatMs = (ms) => `${ms.toFixed(0)} ms`;

await runBenchmark(async (browser, addresses) => {
  const page = await browser.newPage();
  let metGoals = true;

  console.log("| Workload | WebAssembly | Native bgolly | Ratio |\n|---|--:|--:|--:|");
  await connect(page, addresses[SITE]);
  for (const [name, file, algorithm, generations] of WORKLOADS) {
    await copyIntoPage(page, file);
    const [ours, whole, loading] = await takeTurns(
      () => page.evaluate(goTo, [generations, ONE_CELL]),
      () => runBgolly(file, algorithm, generations),
      () => runBgolly(file, algorithm, 0),
    );
    const bgolly = whole - loading;
    printRow(name, formatMs(ours), formatMs(bgolly), `${(bgolly / ours).toFixed(1)}×`);
    metGoals &&= ours < bgolly;
  }

  console.log("\n| Host | Frames of one cell | Frames of 1920×1080 | Slower by |");
  console.log("|---|--:|--:|--:|");
  // Day & Night stays busy, so the frames at the two ends are a small part of the run.
  const busySoup = soupFile(2048, "B3678/S34678");
  for (const [host, address] of Object.entries(addresses)) {
    await connect(page, address);
    await copyIntoPage(page, busySoup);
    const generations = host === SITE ? 2 ** 12 : 2 ** 15;
    const [small, large] = await takeTurns(
      () => page.evaluate(goTo, [generations, ONE_CELL]),
      () => page.evaluate(goTo, [generations, FULL_SCREEN]),
    );
    const cost = large / small - 1;
    printRow(host, formatMs(small), formatMs(large), `${Math.round(100 * cost)}%`);
    metGoals &&= cost <= FRAME_COST_GOAL;
  }
  return metGoals;
});
