// Each address loads only its own page's modules.

import { listenForShortcuts } from "./lib/keys.js";
import { showFailure } from "./lib/frame.js";
import { cleanCode } from "./lib/table-code.js";
import { http } from "./transport/http.js";
import { useTransport } from "./transport/transport.js";
import { words } from "./words.js";

const root = new URL(document.baseURI).pathname;
const [section, name = "", part] = location.pathname.slice(root.length).split("/");

/** @returns {Promise<void>} */
async function showPage() {
  if (section === "how") return (await import("./screens/how-to-play.js")).showHowToPlay(name);
  if (section === "sheet") return (await import("./screens/printed-sheet.js")).showPaperSheet();
  if (section !== "t") return (await import("./screens/home.js")).showHome();
  const code = cleanCode(decodeURIComponent(name));
  if (part === "replay") return (await import("./screens/replay.js")).showReplay(code);
  return (await import("./screens/table.js")).showTable(code, part === "screen");
}

document.documentElement.lang = words.language;
useTransport(http);
listenForShortcuts();
// A page brought back from the browser's memory would show an old table as if it were live.
addEventListener("pageshow", (event) => event.persisted && location.reload());
showPage().catch(showFailure);
