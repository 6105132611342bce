// The entry point of the site's `embed.js`, which defines the element <life-loom>.

import { LifeLoom } from "./element.js";

// Every embed snippet includes this script, so a page may load it many times.
if (!customElements.get("life-loom")) customElements.define("life-loom", LifeLoom);
