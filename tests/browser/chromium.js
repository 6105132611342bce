// Finds the system's Chromium. Run as a script, it says by its exit status whether there is one.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

const onPath = (name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name));

const executablePath = [
  process.env.CHROMIUM,
  ...NAMES.flatMap(onPath),
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
].find((path) => path && existsSync(path));

const DISABLED_FEATURES = [
  // The address bar's menus are pages too, which would be loaded for every test.
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "WebUIOmniboxFullPopup",
  // This list replaces Playwright's own, so it repeats what keeps Chromium off the network
  "AimEnabled",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PreconnectToSearch",
  // and what keeps it predictable.
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsFirstBalancedModeAutoEnable",
  "HttpsUpgrades",
  "LensOverlay",
  "PaintHolding",
  "ThirdPartyStoragePartitioning",
];

export const launchOptions = {
  executablePath,
  args: ["--disable-gpu", "--disable-quic", `--disable-features=${DISABLED_FEATURES}`],
};

/**
 * Chromium's headless shell is the same engine without the browser's own interface, and opens a tab
 * in about half the time. It is used if it is installed, unless CHROMIUM names a browser.
 */
export const headlessShellOptions = {
  ...launchOptions,
  executablePath:
    process.env.CHROMIUM ?? onPath("chromium-headless-shell").find(existsSync) ?? executablePath,
  args: [
    ...launchOptions.args,
    // A new tab then shares a running process and its compiled scripts.
    "--renderer-process-limit=1",
    "--disable-site-isolation-trials",
    // With fewer processes, less time goes on messages between them.
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2",
  ],
};

if (process.argv[1] === fileURLToPath(import.meta.url)) process.exit(executablePath ? 0 : 1);
