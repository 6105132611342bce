// Runs the release build, or any other program, and measures it.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { binary } from "../browser/hosts.js";
import { peakMib } from "./memory.js";

export const LIFELOOM = binary("release");

/** Long enough for a loaded machine. What takes longer has hung. */
export const PATIENCE_MS = 120_000;

const SCRATCH = mkdtempSync(join(tmpdir(), "lifeloom-stress-"));
process.on("exit", () => rmSync(SCRATCH, { recursive: true, force: true }));

/** A folder that lasts as long as this process. */
export const scratchFolder = () => mkdtempSync(join(SCRATCH, "folder-"));

/** Gives the process, and a promise of how it ended. A hang ends in the signal SIGTERM. */
export function start([program, ...words], { timeout = PATIENCE_MS } = {}) {
  const child = spawn(program, words, { timeout, stdio: ["ignore", "pipe", "pipe"] });
  const run = { output: "", errors: "", mib: 0 };
  child.stdout.on("data", (text) => (run.output += text));
  child.stderr.on("data", (text) => (run.errors += text));
  const watch = setInterval(() => (run.mib = peakMib(child.pid) || run.mib), 10);
  const begun = Date.now();
  const ended = once(child, "close")
    .then(([status, signal]) => ({ ...run, status, signal, seconds: (Date.now() - begun) / 1000 }))
    .finally(() => clearInterval(watch));
  return { child, ended };
}

export const lifeloom = (...words) => start([LIFELOOM, ...words]).ended;

/** Fails unless `work` ends in time. */
export function promptly(work, patienceMs = PATIENCE_MS) {
  const hang = new Promise((_, reject) => {
    const timer = setTimeout(reject, patienceMs, new Error("it has hung"));
    work.catch(() => {}).finally(() => clearTimeout(timer));
  });
  return Promise.race([work, hang]);
}
