// The public site that links point at. The static site is its own; the local program keeps an
// address that the user has given it.

import { parameter } from "../../shared/storage.js";

export class Site {
  /** Whether the user chooses it. */
  isChosen;

  /** @param {boolean} hasServer */
  constructor(hasServer) {
    this.isChosen = hasServer;
  }

  /** The folder's address, with its last slash, or nothing if none is set. */
  async address() {
    if (!this.isChosen) return new URL(".", location.href).href;
    const response = await this.#ask({}).catch(() => undefined);
    return response?.ok ? folderOf(await response.text()) : undefined;
  }

  /**
   * Resolves to whether the program has stored it.
   * @param {string} address An empty one sets none.
   */
  async choose(address) {
    const response = await this.#ask({ method: "PUT", body: address }).catch(() => undefined);
    return response?.ok ?? false;
  }

  /** @param {RequestInit} request */
  #ask(request) {
    return fetch(`site?${new URLSearchParams({ token: parameter("token") ?? "" })}`, request);
  }
}

/**
 * The folder that a typed address means, without a query or a password; nothing unless it is on
 * the web.
 * @param {string} text
 */
export function folderOf(text) {
  const typed = text.trim();
  const whole = /^[a-z][\w+-]*:/i.test(typed) ? typed : `https://${typed}`;
  if (/\s/.test(typed) || !URL.canParse(whole)) return undefined;
  const { protocol, origin, pathname } = new URL(whole);
  if (protocol !== "https:" && protocol !== "http:") return undefined;
  return origin + pathname.replace(/\/([^/]*\.html)?$/, "") + "/";
}
