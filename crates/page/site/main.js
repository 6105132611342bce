// The static site's entry point: the playground, plus offline use and persistent storage.

import { workbench } from "../playground/main.js";
import { offerReload } from "../playground/notices/banner.js";
import { requestPersistentStorage } from "./offline/persistent-storage.js";
import { registerServiceWorker } from "./offline/register.js";

registerServiceWorker(workbench.synced(), offerReload);
requestPersistentStorage(workbench);
