// The Share dialog's field for the public site's URL. Only `lifeloom play` has it.

import { make } from "../../shared/dom.js";
import { t } from "../language/language.js";
import { NO_AUTOCORRECT, makeForm, toHalfWidth } from "../widgets/forms.js";
import { makeText } from "../widgets/labels.js";
import { toFolderUrl } from "./public-site.js";

/**
 * @param {import("./public-site.js").PublicSite} site
 * @param {import("../widgets/dialog.js").Dialog} dialog
 * @param {() => void} onChange
 */
export function makePublicSiteForm(site, dialog, onChange) {
  const about = makeText("p", "siteAbout", { id: "share-site-about", class: "muted" });
  const field = make("input", {
    id: "share-site",
    inputmode: "url",
    maxlength: "400",
    placeholder: "https://example.org/life/",
    "aria-describedby": `${about.id} ${dialog.error.id}`,
    ...NO_AUTOCORRECT,
  });

  async function save() {
    const url = field.value.trim() && toFolderUrl(toHalfWidth(field.value));
    if (url === undefined) return dialog.showError(t("badSite"));
    if (url === `${location.origin}/`) return dialog.showError(t("siteIsLocal"));
    if (!(await site.setUrl(url))) return dialog.showError(t("siteNotSaved"));
    onChange();
  }

  field.addEventListener("input", () => dialog.showError(""));
  const element = makeForm(
    save,
    makeText("label", "siteAddress", { for: field.id }),
    make("div", { class: "row" }, field, makeText("button", "save", { class: "outlined" })),
    dialog.error,
    about,
  );
  return { element, field };
}
