// Carries patterns between the workbench and the system's clipboard.
//
// The text of a copy comes back later than the key or the click that asked for it, and a browser
// may by then refuse it. So the clipboard is promised the text at once; and if even that fails, the
// workbench's own copy still serves every paste in this tab.

import { takesTyping } from "../keyboard/shortcuts.js";
import { say } from "../language/language.js";

/** @import { Workbench } from "../../shared/workbench.js" */
/** @import { Tip } from "./tip.js" */

export class Clipboard {
  #workbench;
  #tip;
  /** @type {((text: string | null) => void)[]} */
  #waiting = [];
  /** @type {string | undefined} What was last copied from this board. */
  #copied;
  /** Whether the workbench has a later copy than the system. */
  #ahead = false;
  /** Whether the user has been elsewhere since the last copy, and may have copied there. */
  #away = true;

  /**
   * @param {Workbench} workbench
   * @param {Tip} tip
   */
  constructor(workbench, tip) {
    this.#workbench = workbench;
    this.#tip = tip;
    workbench.on("copied", ({ text }) => this.#waiting.shift()?.(text));
    workbench.on("opened", () => (this.#copied = undefined));
    addEventListener("blur", () => {
      this.#ahead = false;
      this.#away = true;
    });

    for (const type of /** @type {const} */ (["copy", "cut"])) {
      addEventListener(type, (event) => {
        if (!isForBoard(event) || String(getSelection())) return;
        event.preventDefault();
        this.copy(type);
      });
    }
    addEventListener("paste", (event) => {
      if (!isForBoard(event)) return;
      event.preventDefault();
      const text = event.clipboardData?.getData("text/plain");
      const file = event.clipboardData?.files[0];
      if (file && !this.#ahead && !(text && file.type.startsWith("image/"))) this.#send(file);
      else this.#pasteText(text);
    });
  }

  /** @param {"copy" | "cut"} type */
  async copy(type) {
    const wasAhead = this.#ahead;
    this.#ahead = true;
    const answer = this.#ask(type);
    const written = write(answer);
    const text = await answer;
    if (text === null) {
      this.#ahead = wasAhead;
      return;
    }
    this.#copied = text;
    this.#away = false;
    const shared = await written;
    this.#ahead = !shared;
    this.#tip.flash(() => [say(shared ? "copiedTip" : "copiedHereTip")]);
  }

  /** For a button, which has no clipboard event to read. It asks leave only if it must. */
  async paste() {
    const justCopied = this.#copied !== undefined && !this.#away;
    const ours = this.#ahead || (justCopied && !(await mayRead()));
    const reading = ours ? undefined : navigator.clipboard?.readText?.();
    this.#pasteText(await reading?.catch(() => undefined));
  }

  /**
   * @param {"copy" | "cut"} type
   * @returns {Promise<string | null>}
   */
  #ask(type) {
    return new Promise((resolve) => {
      this.#waiting.push(resolve);
      this.#workbench.send({ type });
      // A refusal is a notice, and no answer.
      this.#workbench.settled().then(() => {
        this.#waiting = this.#waiting.filter((other) => other !== resolve);
        resolve(null);
      });
    });
  }

  #pasteText(text = "") {
    const ours = this.#ahead || !text.trim() || text.replaceAll("\r", "") === this.#copied;
    if (ours) this.#workbench.send({ type: "paste" });
    else this.#send(new Blob([text]));
  }

  /** @param {Blob} contents */
  async #send(contents) {
    // A folder can be pasted, and cannot be read. The workbench says that it holds no pattern.
    const bytes = await contents.arrayBuffer().catch(() => new ArrayBuffer(0));
    this.#workbench.sendFile(bytes, { intent: "paste" });
  }
}

/** @param {ClipboardEvent} event */
function isForBoard({ defaultPrevented }) {
  const elsewhere = takesTyping(document.activeElement) || document.querySelector("dialog[open]");
  return !defaultPrevented && !elsewhere;
}

async function mayRead() {
  const name = /** @type {PermissionName} */ ("clipboard-read");
  const permission = await navigator.permissions?.query({ name }).catch(() => undefined);
  return permission?.state === "granted";
}

/**
 * Resolves to whether the system's clipboard has the text.
 * @param {Promise<string | null>} answer
 */
async function write(answer) {
  const blob = answer.then((text) => {
    if (text === null) throw new Error("there is nothing to copy");
    return new Blob([text], { type: "text/plain" });
  });
  blob.catch(() => {});
  const ways = [
    () => navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]),
    async () => navigator.clipboard.writeText(await (await blob).text()),
    async () => writeByCommand(await (await blob).text()),
  ];
  for (const way of ways) {
    try {
      await way();
      return true;
    } catch {
      // The next may be allowed.
    }
  }
  return false;
}

/**
 * The only way for a page that is served without HTTPS.
 * @param {string} text
 */
function writeByCommand(text) {
  /** @param {ClipboardEvent} event */
  const fill = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  addEventListener("copy", fill, true);
  const allowed = document.execCommand("copy");
  removeEventListener("copy", fill, true);
  if (!allowed) throw new Error("the browser refused to copy");
}
