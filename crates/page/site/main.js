// The playground, as the static site has it.

import { workbench } from "../playground/main.js";
import { offerReload } from "../playground/controls/notices.js";
import { keepOffline } from "./offline/keep-offline.js";
import { askToPersist } from "./offline/persist.js";

keepOffline(workbench.settled(), offerReload);
askToPersist(workbench);
