// scripts/site/assemble.js puts these into the bundles.

/** The folder of this release's files, in the site. */
declare const RELEASE: string;
/** A hash of what an embed and its worker say to each other. Releases may share it. */
declare const PROTOCOL: string;
/** For the service worker: every file of the site, with its digest. */
declare const FILES: Record<string, string>;

/** A stylesheet that a script imports is given as text. */
declare module "*.css" {
  const text: string;
  export default text;
}
