// Describes the machine and the tools that the other benchmarks run on.

import { spawnSync } from "node:child_process";
import { arch, availableParallelism, cpus, totalmem, type } from "node:os";

import { launchOptions } from "../tests/browser/chromium.js";

/**
 * The version number that a program prints.
 * @param {string} program
 * @param {string[]} options
 */
function version(program, ...options) {
  const { stdout, stderr } = spawnSync(program, options, { encoding: "utf8" });
  return `${stdout}${stderr}`.match(/\d+\.\d+/)?.[0] ?? "unknown";
}

const memoryGib = Math.round(totalmem() / 2 ** 30);
const chromium = version(launchOptions.executablePath ?? "chromium", "--version");
console.log(`| Measured on | ${new Date().toISOString().slice(0, 10)} |
|---|---|
| Processor | ${cpus()[0].model.trim()}, ${availableParallelism()} cores |
| System | ${type()} on ${arch()}, with ${memoryGib} GiB of memory |
| Tools | Rust ${version("rustc", "--version")}, bgolly ${version("bgolly")}, Chromium ${chromium} |`);
