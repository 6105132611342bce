// The static site's entry point: the playground, plus offline use and persistent storage.

import { workbench } from "../playground/main.js";
import { offerReload } from "../playground/notices/banner.js";
import { reloadIfOutdated } from "./load-failure/outdated-page.js";
import { requestPersistentStorage } from "./offline/persistent-storage.js";
import { registerServiceWorker } from "./offline/register.js";

registerServiceWorker(workbench.synced(), offerReload);
requestPersistentStorage(workbench);
// The page and its script may come from the browser's cache, though their engine is gone.
workbench.on("connection", (state) => {
  if (state === "lost" && !workbench.status) reloadIfOutdated(RELEASE);
});
