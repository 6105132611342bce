// The engine behind the page: the WebAssembly build against native bgolly, and what frames cost a run.
//
//     cargo build --release && scripts/build-site && node benches/engine-in-page.js
//
// A run is a Go to, timed in Chromium from the command to the frame that shows its end, so it includes
// the timeline's checkpoints. bgolly's time is a whole run less one of 0 generations. Each is the best
// of five, in turns. Exits 1 if bgolly wins a row, or if frames slow a run by more than 15%.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { chromium } from "@playwright/test";

import { launchOptions } from "../tests/browser/chromium.js";
import { startServer, startSite } from "../tests/browser/hosts.js";
import { connect } from "../tests/browser/protocol-client.js";

const RUNS = 5;
const MOST_SLOWING = 1.15;
const GOLLY = process.env.GOLLY_PATTERNS ?? "/usr/share/golly/Patterns";
const LIFELOOM = join(process.env.CARGO_TARGET_DIR ?? "target", "release", "lifeloom");
const ONE_CELL = { corner: { x: "0", y: "0" }, width: 1, height: 1, scaleLog2: 0 };
const FULL_SCREEN = { corner: { x: "64", y: "484" }, width: 1920, height: 1080, scaleLog2: 0 };

const folder = mkdtempSync(join(tmpdir(), "lifeloom-bench-"));

function soup(side, rule = "B3/S23") {
  const file = join(folder, `${side}.rle`);
  execFileSync(LIFELOOM, ["random", `${side}`, "--seed", "1", "--rule", rule, "-o", file], {
    stdio: "ignore",
  });
  return file;
}

function bgolly(file, algorithm, generations) {
  const time = (...rest) => {
    const start = performance.now();
    const output = execFileSync("bgolly", ["-a", algorithm, "-M", "4000", ...rest, file]);
    return { ms: performance.now() - start, line: String(output).trim().split("\n").at(-1) };
  };
  const whole = time("-m", `${generations}`, "-i", `${generations}`);
  const population = whole.line.split(": ")[1].replaceAll(",", "");
  return { wholeMs: whole.ms, loadMs: time("-m", "0").ms, population };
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

function hand(page, file) {
  return page.evaluate(
    (text) => {
      window.file = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
    },
    readFileSync(file, "base64"),
  );
}

const least = (runs, field) => Math.min(...runs.map((run) => run[field]));
const browser = await chromium.launch(launchOptions);
const hosts = {
  "static site": await startSite(),
  "`lifeloom play`": await startServer({ profile: "release" }),
};
try {
  const page = await browser.newPage();
  await connect(page, hosts["static site"].address);
  console.log("| Workload | WebAssembly | Native bgolly | Ratio |\n|---|--:|--:|--:|");
  for (const [name, file, algorithm, generations] of [
    ["soup1024", soup(1024), "QuickLife", 2 ** 15],
    ["lidka", join(GOLLY, "Life/Methuselahs/lidka-predecessor.rle"), "QuickLife", 2 ** 17],
    ["metapixel", join(GOLLY, "HashLife/metapixel-galaxy.mc.gz"), "HashLife", 2 ** 22],
  ]) {
    await hand(page, file);
    const [ours, theirs] = [[], []];
    for (let run = 0; run < RUNS; run++) {
      ours.push(await page.evaluate(goTo, [generations, ONE_CELL]));
      theirs.push(bgolly(file, algorithm, generations));
      if (ours[run].population !== theirs[run].population)
        throw new Error(`${name}: wrong population`);
    }
    const [ms, gollyMs] = [least(ours, "ms"), least(theirs, "wholeMs") - least(theirs, "loadMs")];
    console.log(
      `| ${name} | ${ms.toFixed(0)} ms | ${gollyMs.toFixed(0)} ms | ${(gollyMs / ms).toFixed(1)}× |`,
    );
    if (ms >= gollyMs) process.exitCode = 1;
  }

  console.log(
    "\n| Host | Frames of one cell | Frames of 1920×1080 | Slower by |\n|---|--:|--:|--:|",
  );
  for (const [name, host] of Object.entries(hosts)) {
    await connect(page, host.address);
    // Day & Night stays busy, so the frames at the two ends are a small part of the run.
    await hand(page, soup(2048, "B3678/S34678"));
    const generations = host === hosts["static site"] ? 2 ** 12 : 2 ** 15;
    const [bare, shown] = [[], []];
    for (let run = 0; run < RUNS; run++) {
      bare.push(await page.evaluate(goTo, [generations, ONE_CELL]));
      shown.push(await page.evaluate(goTo, [generations, FULL_SCREEN]));
    }
    const [bareMs, shownMs] = [least(bare, "ms"), least(shown, "ms")];
    const percent = (100 * (shownMs / bareMs - 1)).toFixed(0);
    console.log(`| ${name} | ${bareMs.toFixed(0)} ms | ${shownMs.toFixed(0)} ms | ${percent}% |`);
    if (shownMs > bareMs * MOST_SLOWING) process.exitCode = 1;
  }
} finally {
  await browser.close();
  for (const host of Object.values(hosts)) await host.stop();
  rmSync(folder, { recursive: true });
}
