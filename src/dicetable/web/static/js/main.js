// Each address loads only its own page's modules.

import { listenForShortcuts } from "./lib/keys.js";
import { showFailure } from "./lib/frame.js";
import { words } from "./words.js";

const root = new URL(document.baseURI).pathname;
const [section, name = "", part] = location.pathname.slice(root.length).split("/");

/** @returns {Promise<void>} */
async function showPage() {
  if (section === "how") return (await import("./pages/how.js")).showHowToPlay(name);
  if (section === "sheet") return (await import("./pages/paper.js")).showPaperSheet();
  if (section !== "t") return (await import("./pages/home.js")).showHome();
  const { cleanCode } = await import("./lib/api.js");
  const code = cleanCode(decodeURIComponent(name));
  if (part === "replay") return (await import("./pages/replay.js")).showReplay(code);
  return (await import("./pages/table.js")).showTable(code, part === "screen");
}

document.documentElement.lang = words.language;
listenForShortcuts();
// A page brought back from the browser's memory would show an old table as if it were live.
addEventListener("pageshow", (event) => event.persisted && location.reload());
showPage().catch(showFailure);
