// A button that copies something to the clipboard, and then says "Copied".

import { setIcon } from "../../shared/icons.js";
import { setPhrase } from "../language/language.js";
import { makeButton } from "./labels.js";

export class CopyButton {
  element;
  #phrase;

  /**
   * @param {Phrase} phrase The button's text until it has copied.
   * @param {() => Promise<unknown>} copy Rejects if the browser refuses.
   * @param {() => void} onRefused
   * @param {Record<string, string>} [attributes]
   */
  constructor(phrase, copy, onRefused, attributes) {
    const onCopied = () => this.show("copiedText", "check");
    this.element = makeButton(phrase, () => copy().then(onCopied, onRefused), attributes);
    this.#phrase = phrase;
    this.reset();
  }

  reset() {
    this.show(this.#phrase, "copy");
  }

  /**
   * @param {Phrase} phrase
   * @param {string} icon
   */
  show(phrase, icon) {
    setPhrase(this.element, "text", phrase);
    setIcon(this.element, icon);
  }
}
