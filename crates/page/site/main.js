// The playground, as the static site has it.

import { workbench } from "../playground/main.js";
import { offerReload } from "../playground/notices/banner.js";
import { keepOffline } from "./offline/register.js";
import { askToPersist } from "./offline/persistent-storage.js";

keepOffline(workbench.settled(), offerReload);
askToPersist(workbench);
