// The guided tour. Its boards are ordinary embeds, so this script only fills in the text.

import "../embed/main.js";
import { byId, onClick, queryAll } from "../shared/dom.js";
import { prefersChinese, saveLanguageChoice } from "../shared/language-choice.js";
import en from "./language/en.js";
import zh from "./language/zh.js";

let chinese = prefersChinese();

function translate() {
  /** @type {Record<string, string>} */
  const strings = chinese ? zh : en;
  document.documentElement.lang = chinese ? "zh-CN" : "en";
  byId("language").lang = chinese ? "en" : "zh-CN";
  document.title = `${strings.title} · Lifeloom`;
  for (const element of queryAll("[data-text]"))
    element.textContent = strings[element.dataset.text ?? ""];
  for (const board of queryAll("[data-cells]")) {
    board.textContent = `#N ${strings[board.dataset.name ?? ""]}\n${board.dataset.cells}`;
  }
}

translate();
onClick("language", () => {
  chinese = !chinese;
  saveLanguageChoice(chinese);
  translate();
});
