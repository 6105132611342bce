// What an element's attributes and text ask for, and the playground's address for the same.

import { HOME } from "./site-url.js";

/** @import { Area, Preset, Source } from "../shared/protocol.js" */

/**
 * @typedef {object} Order
 * @property {Source | string} pattern A string is the text of a file.
 * @property {boolean} stones
 * @property {string | null} speed In generations a second.
 * @property {Area | null} view
 */

/** @type {Preset[]} */
const PRESETS = ["plane", "table", "stones"];
const VIEW = /^(-?\d{1,150})[\s,]+(-?\d{1,150})[\s,]+([1-9]\d{0,150})[\s,]+([1-9]\d{0,150})$/;
/** The limits of a link: see `crates/workbench/src/link`. */
const LONGEST_FRAGMENT = 60_000;
const MOST_UNPACKED_BYTES = 1 << 20;

/**
 * The order, and the name of an attribute that was not understood, if there is one.
 * @param {Element} element
 * @returns {{ order: Order, fault?: string }}
 */
export function readOrder(element) {
  const [id, kind, speed, view] = ["pattern", "preset", "speed", "view"].map(
    (name) => element.getAttribute(name)?.trim() || null,
  );
  const preset = PRESETS.find((name) => name === (kind ?? "plane"));
  const [, x, y, width, height] = view?.match(VIEW) ?? [];
  // The text may be indented with the page's source.
  const text = (element.textContent ?? "").trim().replace(/^[ \t]+/gm, "");
  /** @type {Order} */
  const order = {
    pattern: id ? { kind: "library", id } : text || { kind: "preset", preset: preset ?? "plane" },
    stones: preset === "stones",
    speed,
    view: x ? { corner: { x, y }, width, height } : null,
  };
  if (!preset) return { order, fault: "preset" };
  if (speed && !/^[1-9]\d{0,60}$/.test(speed)) return { order, fault: "speed" };
  return { order, fault: view && !x ? "view" : undefined };
}

/**
 * It needs no worker, since it is what is left when the worker is blocked.
 * @param {Order} order
 */
export async function playgroundAddress({ pattern, stones, speed }) {
  const address = new URL(HOME);
  if (typeof pattern === "string") {
    const [look, rate] = [stones ? "stones" : "squares", speed?.match(/^\d+$/)?.[0] ?? "10"];
    const linked = pattern.match(/^https?:\/\/\S*#(v\d+\.\S+)$/)?.[1];
    address.hash = linked ?? (await fragmentOf(`plane ${look} pause ${rate} -\n${pattern}`));
  } else if (pattern.kind === "library") address.searchParams.set("pattern", pattern.id);
  else if (pattern.kind === "preset") address.searchParams.set("preset", pattern.preset);
  return address.href;
}

/** @param {string} contents Too much of them gives an empty fragment. */
async function fragmentOf(contents) {
  const blob = new Blob([contents]);
  if (blob.size > MOST_UNPACKED_BYTES) return "";
  const gzip = new Response(blob.stream().pipeThrough(new CompressionStream("gzip")));
  const bytes = Array.from(new Uint8Array(await gzip.arrayBuffer()), (byte) =>
    String.fromCharCode(byte),
  );
  const data = btoa(bytes.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const fragment = `v1.${data}`;
  return fragment.length > LONGEST_FRAGMENT ? "" : fragment;
}
