// Joins the two parts that `wasm-split` made to each other, and to the glue of `wasm-bindgen`.

import * as glue from "#bindings";

/**
 * @param {BufferSource} first
 * @param {() => BufferSource} rest Called when a placeholder is first reached, if ever.
 */
export async function instantiate(first, rest) {
  const module = await WebAssembly.compile(first);
  /** @type {WebAssembly.Imports} */
  const imports = {};
  for (const { module: from, name } of WebAssembly.Module.imports(module)) {
    // A placeholder is named for its slot.
    (imports[from] ??= {})[name] = from.startsWith("placeholder")
      ? placeholder(Number(name))
      : Reflect.get(glue, name);
  }
  const { exports } = await WebAssembly.instantiate(module, imports);
  const table = Object.values(exports).find((item) => item instanceof WebAssembly.Table);
  /** @type {WebAssembly.Instance | undefined} */
  let joined;

  /** @param {number} slot */
  function placeholder(slot) {
    return (/** @type {unknown[]} */ ...values) => {
      joined ??= new WebAssembly.Instance(new WebAssembly.Module(rest()), { primary: exports });
      return table?.get(slot)(...values);
    };
  }

  glue.__wbg_set_wasm(exports);
  return { Host: glue.Host, exports };
}
