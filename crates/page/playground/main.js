// Puts the page together. The page draws and listens; every rule of Life and of editing is in the
// workbench, at the other end of the link.

import { setUpBars } from "./controls/bars.js";
import { setUpCaption } from "./controls/caption.js";
import { addIcons } from "../shared/icons.js";
import { setUpKeys } from "./controls/keys.js";
import { setUpNotices } from "./controls/notices.js";
import { setUpOpening } from "./controls/opening.js";
import { setUpReadouts } from "./controls/readouts.js";
import { setUpSnapshot } from "./controls/snapshot.js";
import { setUpTimeline } from "./controls/timeline.js";
import { setUpToolbar } from "./controls/toolbar.js";
import { setUpBoards } from "./dialogs/boards.js";
import { setUpExport } from "./dialogs/export.js";
import { setUpGoTo } from "./dialogs/go-to.js";
import { setUpHelp } from "./dialogs/help.js";
import { setUpImport } from "./dialogs/import.js";
import { setUpPatterns } from "./dialogs/patterns.js";
import { setUpRule } from "./dialogs/rule.js";
import { setUpEditing } from "./editing/editing.js";
import { byId, byIdAs } from "../shared/elements.js";
import { setUpDetails } from "./insight/details.js";
import { setUpSearch } from "./insight/search-opener.js";
import { setUpLanguage } from "./language/language.js";
import { Exports } from "./connection/exports.js";
import { connectToServer } from "./connection/server.js";
import { Workbench } from "../shared/workbench.js";
import { startWorker } from "./connection/worker.js";
import { setUpShare } from "./share/opener.js";
import { Site } from "./share/site.js";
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
