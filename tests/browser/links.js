// Share links, as docs/compatibility.md describes them, with no code of the product's.

import { gzipSync } from "node:zlib";

/**
 * The fragment of a link to a paused plane that holds a pattern file. `view` is the link's
 * "X Y ZOOM WIDTH HEIGHT". Without one, the page fits the pattern.
 */
export function linkTo(file, view) {
  const settings = ["plane squares pause 10 -", view].filter(Boolean).join(" ");
  return `v1.${gzipSync(`${settings}\n${file}`).toString("base64url")}`;
}
