// Finds the system's Firefox. Run as a script, it says by its exit status whether there is one.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

const NAMES = ["firefox-esr", "firefox"];

const executablePath = [
  process.env.FIREFOX,
  ...NAMES.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name))),
  "/Applications/Firefox.app/Contents/MacOS/firefox",
].find((path) => path && existsSync(path));

/** Besides Playwright's own, these keep Firefox off the network. */
const firefoxUserPrefs = {
  "app.normandy.enabled": false,
  "app.update.auto": false,
  "browser.region.network.url": "",
  "extensions.blocklist.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "dom.push.connection.enabled": false,
  "network.captive-portal-service.enabled": false,
  "toolkit.telemetry.unified": false,
  // Any other request fails: the tests use numeric addresses, and no proxy.
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "network.trr.mode": 5,
  // The HTTP cache would stand in for the service worker, and there is no command to clear it.
  "browser.cache.disk.enable": false,
  "browser.cache.memory.enable": false,
};

export const launchOptions = {
  executablePath,
  firefoxUserPrefs,
  // `firefox-bidi.js` changes preferences while a test runs.
  args: ["--remote-allow-system-access"],
};

if (process.argv[1] === fileURLToPath(import.meta.url)) process.exit(executablePath ? 0 : 1);
