// What the page's benchmarks share: Chromium, both hosts, and soups to load into them.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { chromium } from "@playwright/test";

import { launchOptions } from "../tests/browser/chromium.js";
import { startServer, startSite } from "../tests/browser/hosts.js";

/** @import { Browser, Page } from "@playwright/test" */

/** The exit status by which scripts/bench tells a missed goal from a failure to measure. */
const MISSED_GOAL = 2;
const TIMEOUT_MINUTES = 6;

export const { LIFELOOM, GOLLY_PATTERNS } = process.env;
if (!LIFELOOM || !GOLLY_PATTERNS) throw new Error("run this with scripts/bench");

export const SERVER = "`lifeloom play`";
export const SITE = "static site";

const scratch = mkdtempSync(join(tmpdir(), "lifeloom-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

/**
 * Starts Chromium and both hosts, runs a benchmark, and ends the process.
 * @param {(browser: Browser, addresses: Record<string, string>) => Promise<boolean>} benchmark
 *   Gets each host's address by its name, and says whether its goals were met.
 */
export async function runBenchmark(benchmark) {
  const browser = await chromium.launch(launchOptions);
  const [server, site] = [await startServer({ program: LIFELOOM }), await startSite()];
  const timeout = sleep(TIMEOUT_MINUTES * 60_000).then(() => {
    throw new Error(`the benchmark did not end in ${TIMEOUT_MINUTES} minutes`);
  });
  try {
    const addresses = { [SERVER]: server.address, [SITE]: site.address };
    if (!(await Promise.race([benchmark(browser, addresses), timeout]))) {
      process.exitCode = MISSED_GOAL;
    }
  } finally {
    await browser.close();
    await Promise.all([server.stop(), site.stop()]);
  }
  process.exit();
}

/**
 * Writes a square soup of density 0.5, and returns its path.
 * @param {number} side
 */
export function soupFile(side, rule = "B3/S23") {
  const file = join(scratch, `${side}-${encodeURIComponent(rule)}.rle`);
  const seed = process.env.SEED ?? "1";
  execFileSync(LIFELOOM, [
    "random",
    `${side}`,
    "--seed",
    seed,
    "--rule",
    rule,
    "--json",
    "-o",
    file,
  ]);
  return file;
}

/**
 * Opens the playground with a pattern file, paused, and raises the speed.
 * @param {Page} page
 * @param {string} address
 * @param {string} file
 * @param {string} speed The speed as the slider words it.
 */
export async function openPlayground(page, address, file, speed) {
  // Otherwise the server would show the board that the last page left.
  const url = new URL(address);
  url.searchParams.set("preset", "plane");
  await page.goto(url.href);
  await button(page, "Pause").waitFor();
  await page.locator("#import [type=file]").setInputFiles(file);
  await button(page, "Start").waitFor();
  const slider = page.getByRole("slider", { name: "Speed" });
  const shown = () => slider.getAttribute("aria-valuetext");
  for (let before = await shown(); before !== speed; before = await shown()) {
    await page.keyboard.press("+");
    while ((await shown()) === before) await sleep(10);
  }
}

/**
 * @param {Page} page
 * @param {string} name
 */
export function button(page, name) {
  return page.getByRole("button", { name, exact: true });
}

/** @param {string[]} cells */
export function printRow(...cells) {
  console.log(`| ${cells.join(" | ")} |`);
}
