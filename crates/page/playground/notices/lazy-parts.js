// Loads the parts of the page that are fetched on first use, and says so when one cannot be.

import { byId } from "../../shared/dom.js";
import { t } from "../language/language.js";
import { hideNotice, isNoticeShown, showNotice } from "./banner.js";

const notLoaded = () => t("toolFailed");
let failures = 0;

/**
 * Resolves to a module. If that cannot be fetched, it shows a notice and resolves to nothing, and
 * the next call tries again.
 * @template Module
 * @param {() => Promise<Module>} load Calls `import()`.
 * @returns {Promise<Module | undefined>}
 */
export async function loadPart(load) {
  try {
    const part = await load().catch(importAgain);
    if (isNoticeShown(notLoaded)) hideNotice();
    return part;
  } catch {
    failures++;
    showNotice(notLoaded);
    // Only a reload helps if a new release has replaced the file, or if one that it imports failed.
    byId("reload").hidden = false;
    return undefined;
  }
}

/**
 * A browser may remember that an import failed for as long as the page lasts, so this changes the
 * module's URL. That is taken from the error, because the site's build renames the modules.
 * @param {Error} error
 */
function importAgain(error) {
  const url = /https?:\S+\.js$/.exec(error.message)?.[0];
  if (!url) throw error;
  return import(`${url}?failures=${failures}`);
}
