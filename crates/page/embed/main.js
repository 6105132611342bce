// The site's `embed.js`, which gives any page the element <life-loom>.

import { LifeLoom } from "./element.js";

// Every snippet brings this script, so a page may load it many times.
if (!customElements.get("life-loom")) customElements.define("life-loom", LifeLoom);
