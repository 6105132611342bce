// Puts the page together. The page draws and listens; every rule of Life and of editing is in the
// workbench, at the other end of the link.

import { setUpBars } from "./bars/layout.js";
import { setUpCaption } from "./board/caption.js";
import { addIcons } from "../shared/icons.js";
import { setUpKeys } from "./keyboard/shortcuts.js";
import { setUpNotices } from "./notices/banner.js";
import { setUpOpening } from "./board/opening.js";
import { setUpReadouts } from "./bars/counters.js";
import { setUpSnapshot } from "./snapshot/button.js";
import { setUpTimeline } from "./bars/timeline.js";
import { setUpToolbar } from "./bars/buttons.js";
import { setUpBoards } from "./dialogs/boards.js";
import { setUpExport } from "./dialogs/export.js";
import { setUpGoTo } from "./dialogs/go-to.js";
import { setUpHelp } from "./dialogs/help.js";
import { setUpImport } from "./dialogs/import.js";
import { setUpPatterns } from "./dialogs/patterns.js";
import { setUpRule } from "./dialogs/rule.js";
import { setUpEditing } from "./editing/editing.js";
import { byId, byIdAs } from "../shared/dom.js";
import { setUpDetails } from "./analysis/details-panel.js";
import { setUpSearch } from "./analysis/soup-search-button.js";
import { setUpLanguage } from "./language/language.js";
import { Exports } from "./connection/exporter.js";
import { connectToServer } from "./connection/server.js";
import { Workbench } from "../shared/workbench.js";
import { startWorker } from "./connection/worker.js";
import { setUpShare } from "./share/button.js";
import { Site } from "./share/public-site.js";
import { Stage } from "./stage/stage.js";

setUpLanguage();
addIcons();
setUpBars();

const hasServer = byIdAs("host", HTMLMetaElement).content === "server";
export const workbench = new Workbench(hasServer ? connectToServer : startWorker);
const exports = new Exports(workbench);
const site = new Site(hasServer);
const stage = new Stage(byId("stage"), workbench);

setUpOpening(workbench, stage);
setUpNotices(workbench, hasServer);
setUpReadouts(workbench);
setUpCaption(workbench);
setUpToolbar(workbench);
setUpTimeline(workbench);
setUpDetails(workbench, exports);
setUpSearch(workbench);
setUpSnapshot(workbench, stage);
setUpEditing(workbench, stage);
setUpKeys(workbench, stage);

setUpPatterns(workbench);
setUpBoards(workbench, stage);
setUpRule(workbench);
setUpImport(workbench);
setUpExport(workbench, exports);
setUpShare(workbench, stage, site);
setUpGoTo(workbench);
setUpHelp(site);

workbench.on("frame", () => stage.picture && document.body.toggleAttribute("data-ready", true));
