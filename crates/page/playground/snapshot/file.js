// A picture as a file, and the button that copies one.

import { setIcon } from "../../shared/icons.js";
import { button } from "../widgets/labels.js";
import { setPhrase } from "../language/language.js";

/** @import { PictureFormat } from "../../shared/protocol.js" */

const TYPES = { png: "image/png", svg: "image/svg+xml", gif: "image/gif" };

/**
 * @param {string} base64
 * @param {PictureFormat} format
 */
export function fileOf(base64, format) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return new Blob([bytes], { type: TYPES[format] });
}

/**
 * A PNG is copied as a picture, and an SVG as its text, which drawing programs paste as shapes.
 * @param {() => Blob | undefined} source
 * @param {(button: HTMLButtonElement) => void} onRefusal
 */
export function copyButton(source, onRefusal) {
  const element = button("copy", copy, { "data-icon": "copy" });

  async function copy() {
    const file = source();
    if (!file) return;
    const type = file.type === TYPES.svg ? "text/plain" : file.type;
    try {
      await navigator.clipboard.write([new ClipboardItem({ [type]: new Blob([file], { type }) })]);
      setPhrase(element, "text", "copiedText");
      setIcon(element, "check");
    } catch {
      onRefusal(element);
    }
  }

  return element;
}

/** @param {HTMLButtonElement} element Made by `copyButton`, and now for another picture. */
export function resetCopyButton(element) {
  setPhrase(element, "text", "copy");
  setIcon(element, "copy");
}
