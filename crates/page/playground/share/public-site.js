// The public site that share links point to. On the static site it is the site itself; `lifeloom
// play` stores a URL that the user gives it.

import { urlParameter } from "../../shared/url.js";

export class PublicSite {
  /** Whether the user can set the URL. */
  isConfigurable;

  /** @param {boolean} hasServer */
  constructor(hasServer) {
    this.isConfigurable = hasServer;
  }

  /** The URL of the site's folder, with a trailing slash, or undefined if none is set. */
  async url() {
    if (!this.isConfigurable) return new URL(".", location.href).href;
    const response = await this.#request({}).catch(() => undefined);
    return response?.ok ? toFolderUrl(await response.text()) : undefined;
  }

  /**
   * Resolves to whether the program has stored it.
   * @param {string} url An empty string clears it.
   */
  async setUrl(url) {
    const response = await this.#request({ method: "PUT", body: url }).catch(() => undefined);
    return response?.ok ?? false;
  }

  /** @param {RequestInit} request */
  #request(request) {
    return fetch(`site?${new URLSearchParams({ token: urlParameter("token") ?? "" })}`, request);
  }
}

/**
 * Normalises a typed URL to its folder, without a query or a password. Undefined unless it is HTTP
 * or HTTPS.
 * @param {string} text
 */
export function toFolderUrl(text) {
  const typed = text.trim();
  const whole = /^[a-z][\w+-]*:/i.test(typed) ? typed : `https://${typed}`;
  if (/\s/.test(typed) || !URL.canParse(whole)) return undefined;
  const { protocol, origin, pathname } = new URL(whole);
  if (protocol !== "https:" && protocol !== "http:") return undefined;
  return origin + pathname.replace(/\/([^/]*\.html)?$/, "") + "/";
}
