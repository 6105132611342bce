// The local program's field for the address of the public site.

import { VERBATIM, worded } from "../widgets/labels.js";
import { form, narrowed } from "../widgets/forms.js";
import { make } from "../../shared/dom.js";
import { say } from "../language/language.js";
import { folderOf } from "./public-site.js";

/**
 * @param {import("./public-site.js").Site} site
 * @param {import("../widgets/dialog.js").Sheet} sheet
 * @param {() => void} onChange
 */
export function makeSiteForm(site, sheet, onChange) {
  const about = worded("p", "siteAbout", { id: "share-site-about", class: "quiet" });
  const field = make("input", {
    id: "share-site",
    inputmode: "url",
    maxlength: "400",
    placeholder: "https://example.org/life/",
    "aria-describedby": `${about.id} ${sheet.problem.id}`,
    ...VERBATIM,
  });

  async function save() {
    const address = field.value.trim() && folderOf(narrowed(field.value));
    if (address === undefined) return sheet.complain(say("badSite"));
    if (address === `${location.origin}/`) return sheet.complain(say("siteIsLocal"));
    if (!(await site.choose(address))) return sheet.complain(say("siteNotSaved"));
    onChange();
  }

  field.addEventListener("input", () => sheet.complain(""));
  const element = form(
    save,
    worded("label", "siteAddress", { for: field.id }),
    make("div", { class: "row" }, field, worded("button", "save", { class: "outlined" })),
    sheet.problem,
    about,
  );
  return { element, field };
}
