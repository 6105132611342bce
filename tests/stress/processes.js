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
export const TIMEOUT_MS = 120_000;

const SCRATCH = mkdtempSync(join(tmpdir(), "lifeloom-stress-"));
process.on("exit", () => rmSync(SCRATCH, { recursive: true, force: true }));

/** Creates a folder that is removed when this process exits. */
export const scratchFolder = () => mkdtempSync(join(SCRATCH, "folder-"));

/** Returns the child, and a promise of its output, status, time and peak memory. A hang gets SIGTERM. */
export function startProcess([program, ...args], { timeout = TIMEOUT_MS } = {}) {
  const child = spawn(program, args, { timeout, stdio: ["ignore", "pipe", "pipe"] });
  const run = { output: "", errors: "", mib: 0 };
  child.stdout.on("data", (text) => (run.output += text));
  child.stderr.on("data", (text) => (run.errors += text));
  const sampler = setInterval(() => (run.mib = peakMib(child.pid) || run.mib), 10);
  const begun = Date.now();
  const ended = once(child, "close")
    .then(([status, signal]) => ({ ...run, status, signal, seconds: (Date.now() - begun) / 1000 }))
    .finally(() => clearInterval(sampler));
  return { child, ended };
}

export const lifeloom = (...args) => startProcess([LIFELOOM, ...args]).ended;

/** Rejects unless the promise `work` settles in time. */
export function withTimeout(work, timeoutMs = TIMEOUT_MS) {
  const timeout = new Promise((_, reject) => {
    const timer = setTimeout(reject, timeoutMs, new Error(`no result within ${timeoutMs} ms`));
    work.catch(() => {}).finally(() => clearTimeout(timer));
  });
  return Promise.race([work, timeout]);
}
