// Splits the engine into the part that a first screen runs and the rest: see `engine/load.js`.
//
//     node scripts/site/split.js FOLDER
//
// reads `lifeloom_wasm_bg.wasm` there, and writes `first.wasm` and `rest.wasm` beside it.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { instantiate } from "../../crates/page/site/engine/instantiate.js";
import { rehearse } from "./rehearsal.js";

const FEATURES = ["bulk-memory", "mutable-globals", "nontrapping-float-to-int", "sign-ext", "simd"];
/** Four bytes for each function, with room to spare. */
const PROFILE_PAGES = 16;

const [whole, traced, profile, first, rest] = [
  "lifeloom_wasm_bg.wasm",
  "traced.wasm",
  "profile",
  "first.wasm",
  "rest.wasm",
].map((name) => join(process.argv[2], name));

/** @param {string[]} words */
function wasmSplit(...words) {
  const features = FEATURES.map((feature) => `--enable-${feature}`);
  execFileSync("wasm-split", [whole, ...features, ...words], { stdio: "inherit" });
}

/** @param {string} file */
async function rehearseIn(file) {
  const { Host, exports } = await instantiate(readFileSync(file), () => {
    throw new Error(`${file} lacks a function that the rehearsal runs`);
  });
  rehearse(new Host(1n));
  return exports;
}

wasmSplit("--instrument", "-o", traced);
const exports = await rehearseIn(traced);
const memory = /** @type {WebAssembly.Memory} */ (exports.memory);
const start = memory.grow(PROFILE_PAGES) << 16;
const length = /** @type {Function} */ (exports.__write_profile)(start, PROFILE_PAGES << 16);
writeFileSync(profile, new Uint8Array(memory.buffer, start, length));

wasmSplit("--profile", profile, "--export-prefix", "%", "-o1", first, "-o2", rest);
await rehearseIn(first);
