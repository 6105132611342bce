// The URL that opens an embed's pattern in the playground.

import { SITE_URL } from "./site-url.js";

/** @import { Config } from "./attributes.js" */

/** The limits of a share link: see docs/sharing.md. */
const MAX_FRAGMENT_LENGTH = 60_000;
const MAX_UNPACKED_BYTES = 1 << 20;

/**
 * Built without the workbench, so that the link still works when the worker is blocked.
 * @param {Config} config
 */
export async function playgroundUrl({ pattern, stones, speed }) {
  const url = new URL(SITE_URL);
  if (typeof pattern === "string") {
    const [look, rate] = [stones ? "stones" : "squares", speed?.match(/^\d+$/)?.[0] ?? "10"];
    const linked = pattern.match(/^https?:\/\/\S*#(v\d+\.\S+)$/)?.[1];
    url.hash = linked ?? (await encodeFragment(`plane ${look} pause ${rate} -\n${pattern}`));
  } else if (pattern.kind === "library") url.searchParams.set("pattern", pattern.id);
  else if (pattern.kind === "preset") url.searchParams.set("preset", pattern.preset);
  return url.href;
}

/** @param {string} contents If they exceed a limit, the fragment is empty. */
async function encodeFragment(contents) {
  const blob = new Blob([contents]);
  if (blob.size > MAX_UNPACKED_BYTES) return "";
  const gzip = new Response(blob.stream().pipeThrough(new CompressionStream("gzip")));
  const bytes = Array.from(new Uint8Array(await gzip.arrayBuffer()), (byte) =>
    String.fromCharCode(byte),
  );
  const data = btoa(bytes.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const fragment = `v1.${data}`;
  return fragment.length > MAX_FRAGMENT_LENGTH ? "" : fragment;
}
