// Makes a WebAssembly module smaller to download: `node shrink.js INPUT OUTPUT`. The input must
// still have its functions' names.

import { readFileSync, renameSync, writeFileSync } from "node:fs";

import binaryen from "binaryen";

/** The standard library's functions that start a panic. None of them returns. */
const STARTS_A_PANIC =
  /^core\[\w+\]::(panicking::|(option|result)::(unwrap|expect)_failed$|.*::(slice_index|slice_error|len_mismatch)_fail$)/;

const [input, output] = process.argv.slice(2);
const module = binaryen.readBinary(readFileSync(input));

// In a browser a panic prints nothing, and ends in a trap. Trapping at once does the same, and the
// code that would pass and format its message is dropped.
for (let index = 0; index < module.getNumFunctions(); index++) {
  const func = module.getFunctionByIndex(index);
  if (STARTS_A_PANIC.test(binaryen.getFunctionInfo(func).name)) {
    // @ts-expect-error: the package's type declarations leave `Function` out.
    binaryen.Function.setBody(func, module.unreachable());
  }
}

// Inlining anything more than those traps, as higher levels do, makes the download larger.
binaryen.setOptimizeLevel(1);
binaryen.setShrinkLevel(0);
binaryen.setAlwaysInlineMaxSize(1);
binaryen.setFlexibleInlineMaxSize(0);
binaryen.setOneCallerInlineMaxSize(0);
module.runPasses(["inlining-optimizing"]);
module.optimize();
// These passes of the higher levels only take code away.
module.runPasses(["simplify-globals-optimizing", "rse", "vacuum"]);
// wasm-bindgen orders functions by size. In the order of their names, alike ones lie together, and
// gzip finds more to share.
module.runPasses(["reorder-functions-by-name", "strip-debug"]);
if (!module.validate()) throw new Error(`${input} is not valid after shrinking`);

writeFileSync(`${output}.part`, module.emitBinary());
renameSync(`${output}.part`, output);
