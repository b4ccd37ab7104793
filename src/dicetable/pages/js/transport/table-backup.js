// Safari clears localStorage after a week away, but not a cookie that the server set.
// The cookie also carries the tokens for which a full localStorage has no room.

import { CODE } from "../generated/routes.js";
import { pause } from "../platform/pause.js";
import {
  isFull,
  keepForThisPage,
  knownTable,
  knownTables,
  load,
  save,
  saveTable,
  tableChanges,
} from "../platform/storage.js";
import { request } from "./transport.js";

// As many as the cookie holds.
const MOST_TABLES = 100;
const SAVED = "backed-up";

const ASK_AGAIN_MS = 3000;

let saving = Promise.resolve();

/** With localStorage full, a new token must reach the cookie before its page closes. */
export const backedUp = () => isFull() && saving;

/** While localStorage lacks something, each new tab must find no SAVED, and read the cookie. @param {string} contents */
function markSaved(contents) {
  save(SAVED, contents);
  if (isFull()) keepForThisPage(SAVED);
}

/** Settles once whatever was cleared is back, or could not be fetched just now. */
export async function keepTablesBackedUp() {
  if (!(await restore())) void keepTrying();
  saving = backUp();
  tableChanges.addEventListener("change", () => (saving = saving.then(backUp)));
}

async function keepTrying() {
  const tokens = () => knownTables().filter(({ token }) => token).length;
  for (let isRestored = false; !isRestored;) {
    await pause(ASK_AGAIN_MS);
    const before = tokens();
    isRestored = await restore();
    // The page was drawn before this device had its tokens back.
    if (tokens() > before) location.reload();
  }
}

/** Reads the tables from the cookie if SAVED is missing, which means that storage was cleared. */
async function restore() {
  if (load(SAVED, null) !== null) return true;
  const backup = await request("known_tables").catch(() => null);
  if (!backup) return false;
  backup.tables.forEach(({ code, token }, place) => {
    if (!knownTable(code).token) saveTable(code, { token, seen: Date.now() - place });
  });
  markSaved("");
  return true;
}

async function backUp() {
  // Restore first, or tables that are only in the cookie would be overwritten.
  if (!(await restore())) return;
  if (isFull()) keepForThisPage(SAVED);
  const tables = knownTables()
    .filter(({ code }) => code.length === CODE.length)
    .sort((one, other) => Number(one.finished) - Number(other.finished))
    .slice(0, MOST_TABLES)
    .map(({ code, token }) => ({ code, token }));
  // With the date in it, each day's first visit renews the cookie.
  const contents = [
    new Date().toDateString(),
    ...tables.map(({ code, token }) => code + token).sort(),
  ].join();
  if (contents === load(SAVED, "")) return;
  await request("save_known_tables", { tables }).then(
    () => load(SAVED, null) !== null && markSaved(contents),
    () => {},
  );
}
