// Saves a file through the browser's downloads.

import { make } from "../../shared/dom.js";

/**
 * @param {Blob} file
 * @param {string} name Any text. Only its letters and digits are kept.
 * @param {string} extension
 */
export function download(file, name, extension) {
  const href = URL.createObjectURL(file);
  const stem = name
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .replace(/^-|-$/g, "")
    .slice(0, 80);
  make("a", { href, download: `${stem || "pattern"}.${extension}` }).click();
  // Some browsers read the URL only after the user has chosen a folder.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
