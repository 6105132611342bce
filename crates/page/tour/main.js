// The guided tour. Its boards are ordinary embeds, so all that it does is to put in the words.

import { all, byId, onClick } from "../shared/dom.js";
import { rememberChoice, wantsChinese } from "../shared/language-choice.js";
import "../embed/main.js";
import en from "./language/en.js";
import zh from "./language/zh.js";

let chinese = wantsChinese();

function translate() {
  /** @type {Record<string, string>} */
  const words = chinese ? zh : en;
  document.documentElement.lang = chinese ? "zh-CN" : "en";
  byId("language").lang = chinese ? "en" : "zh-CN";
  document.title = `${words.title} · Lifeloom`;
  for (const element of all("[data-text]")) element.textContent = words[element.dataset.text ?? ""];
  for (const board of all("[data-cells]")) {
    board.textContent = `#N ${words[board.dataset.name ?? ""]}\n${board.dataset.cells}`;
  }
}

translate();
onClick("language", () => {
  chinese = !chinese;
  rememberChoice(chinese);
  translate();
});
