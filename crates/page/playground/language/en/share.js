// Sharing, in English.

export default {
  share: "Share",
  shareTitle: "Share this board",
  link: "Link",
  linkAbout: "It holds the whole board, at generation {generation}.",
  copyLink: "Copy link",
  qrCode: "QR code of the link",
  enlargeQr: "Enlarge",
  embed: "Embed",
  embedAbout: "A live board for your own web page.",
  copySnippet: "Copy code",
  copyManually: "The browser would not copy the text. It is selected, for you to copy.",
  longLink: "This link has {length} characters, and some apps may cut it short.",
  tooLongForQr: "It is too long for a QR code.",
  linkLacksComments: "The pattern's comments were left out to make it fit.",
  tooLargeForLink: "This board is too large for a link. Save it as a file, and send that.",
  saveAsFile: "Save as a file",
  noSite:
    "No public site address is set, so there is no link yet. This program runs on your computer alone, and a link needs a Lifeloom site that others can reach.",
  siteAddress: "Public site address",
  siteAbout: "Where a copy of Lifeloom's static site is published. Links and embeds point there.",
  badSite: "That is not a web address. It should start with https:// or http://.",
  siteIsLocal: "That is this program's own address, which nobody else can open.",
  siteNotSaved: "The program could not save the address.",
  tour: "Take the guided tour",
  tourAbout: "From the rules to the glider gun, on live boards",
};
