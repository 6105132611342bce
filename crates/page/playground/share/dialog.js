// The Share dialog: a link to the board as it is now, its QR code, and the HTML that embeds it.

import { setIcon } from "../../shared/icons.js";
import { VERBATIM, button, worded } from "../widgets/labels.js";
import { actions } from "../widgets/forms.js";
import { Sheet } from "../widgets/dialog.js";
import { byId, make } from "../../shared/dom.js";
import { say, setPhrase } from "../language/language.js";
import { exact, shortened } from "../../shared/numbers.js";
import { makeQrButton } from "./qr-code.js";
import { makeSiteForm } from "./public-site-form.js";
import { writeSnippet } from "./embed-snippet.js";

/** @import { Phrase } from "../language/language.js" */
/** @import { Workbench } from "../../shared/workbench.js" */
/** @import { ShareLink } from "../../shared/protocol.js" */
/** @import { Stage } from "../stage/stage.js" */
/** @import { Site } from "./public-site.js" */

/** Many programs for chat and mail take no longer a message or address. */
const LONGEST_SAFE_LINK = 2000;

/**
 * Returns the function that opens it.
 * @param {Workbench} workbench
 * @param {Stage} stage
 * @param {Site} site
 */
export function makeShareDialog(workbench, stage, site) {
  const sheet = new Sheet("share", "shareTitle");
  const address = make("input", { id: "share-link", readonly: "", ...VERBATIM });
  const snippet = make("textarea", { id: "share-snippet", readonly: "", rows: "5", ...VERBATIM });
  const copyLink = copyButton("copyLink", address, "primary");
  const copySnippet = copyButton("copySnippet", snippet, "outlined");
  const about = make("p", { class: "quiet" });
  const qr = makeQrButton();
  const ways = make(
    "div",
    { class: "ways" },
    way("link", address, about, copyLink.element),
    qr.element,
    way("embed", snippet, worded("p", "embedAbout", { class: "quiet" }), copySnippet.element),
  );
  const remark = make("p", { class: "losses", role: "status" });
  const saveFile = actions(
    button("saveAsFile", exportInstead, { class: "outlined", "data-icon": "save" }),
  );
  const siteForm = site.isChosen ? makeSiteForm(site, sheet, prepare) : undefined;
  sheet.element.append(remark, ways, siteForm?.element ?? "", saveFile);

  /** @type {((link: ShareLink | null) => void)[]} The workbench answers in order. */
  let askers = [];
  workbench.on("shared", ({ link }) => askers.shift()?.(link));
  workbench.on("link", () => (askers = []));
  // Another link may be opened in this tab, and what is offered here is then of the board before.
  workbench.on("opened", () => sheet.element.close());

  async function prepare() {
    const folder = await site.address();
    if (siteForm) siteForm.field.value = folder ?? "";
    if (!folder) return offer(null, ["noSite"]);
    const { look, sharedView, board } = stage;
    const id = workbench.status?.isLibraryPattern ? board.library?.id : undefined;
    // What the user has built may do its work well away from the cells that it starts with.
    const framesItself = id !== undefined && showsEveryCell();
    const embedded = { id, look, sharedView: framesItself ? null : sharedView };
    askers.push((link) => {
      snippet.value = link ? writeSnippet(folder, link, embedded) : "";
      offer(link, link ? remarksOn(link) : ["tooLargeForLink"]);
    });
    workbench.send({ type: "share", site: folder, look, sharedView });
  }

  /**
   * @param {ShareLink | null} link
   * @param {Phrase[]} remarks
   */
  function offer(link, remarks) {
    // It opens with its contents, so that nothing moves under the pointer.
    const isOpening = !sheet.element.open;
    const length = exact(String(link?.address.length ?? 0));
    remark.textContent = remarks.map((phrase) => say(phrase, { length })).join(" ");
    ways.hidden = !link;
    saveFile.hidden = Boolean(link);
    address.value = link?.address ?? "";
    about.textContent = link && say("linkAbout", { generation: shortened(link.generation) });
    qr.show(link?.qr ?? null);
    renewButtons();
    if (isOpening) sheet.open(remarks[0] === "noSite" ? siteForm?.field : undefined);
    if (link) copyLink.element.focus();
  }

  function showsEveryCell() {
    const { picture } = stage;
    const shown = picture?.scaleLog2 === 0 && picture.pixels.filter(Boolean).length;
    return Number(shown) >= Number(workbench.status?.population);
  }

  function renewButtons() {
    copyLink.renew();
    copySnippet.renew();
  }

  function exportInstead() {
    sheet.element.close();
    byId("export-button").click();
  }

  /**
   * @param {Phrase} phrase
   * @param {HTMLInputElement | HTMLTextAreaElement} field
   * @param {string} style
   */
  function copyButton(phrase, field, style) {
    const element = button(phrase, copy, { class: style, "aria-live": "polite" });
    field.addEventListener("focus", () => field.select());

    async function copy() {
      try {
        await navigator.clipboard.writeText(field.value);
      } catch {
        // The only way for a site that is served without HTTPS.
        field.focus();
        if (!document.execCommand("copy")) {
          remark.textContent = say("copyByHand");
          return;
        }
      }
      renewButtons();
      setPhrase(element, "text", "copiedText");
      setIcon(element, "check");
    }

    function renew() {
      setPhrase(element, "text", phrase);
      setIcon(element, "copy");
    }
    return { element, renew };
  }

  return prepare;
}

/**
 * @param {Phrase} name
 * @param {HTMLElement} field
 * @param {HTMLElement[]} below
 */
function way(name, field, ...below) {
  const label = worded("label", name, { for: field.id });
  return make("div", { class: "way" }, label, field, make("div", {}, ...below));
}

/** @param {ShareLink} link */
function remarksOn({ address, qr, lacksComments }) {
  /** @type {(Phrase | false)[]} */
  const remarks = [
    address.length > LONGEST_SAFE_LINK && "longLink",
    !qr && "tooLongForQr",
    lacksComments && "linkLacksComments",
  ];
  return remarks.filter((remark) => remark !== false);
}
