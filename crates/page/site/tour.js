// The entry point of the static site's tour: the tour, plus offline use.

import "../tour/main.js";
import { registerServiceWorker } from "./offline/register.js";

registerServiceWorker(new Promise((resolve) => addEventListener("load", resolve)));
