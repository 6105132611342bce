// The guided tour. Its boards are ordinary embeds, so this script only fills in the text.

import "../embed/main.js";
import { queryAll } from "../shared/dom.js";
import { isChinese, setUpLanguageButton } from "../shared/language-choice.js";
import en from "./language/en.js";
import zh from "./language/zh.js";

function translate() {
  /** @type {Record<string, string>} */
  const strings = isChinese ? zh : en;
  document.title = `${strings.title} · Lifeloom`;
  for (const element of queryAll("[data-text]"))
    element.textContent = strings[element.dataset.text ?? ""];
  for (const board of queryAll("[data-cells]")) {
    board.textContent = `#N ${strings[board.dataset.name ?? ""]}\n${board.dataset.cells}`;
  }
}

setUpLanguageButton(translate);
