// Safari clears localStorage after a week away, but not a cookie that the server set.

import { CODE } from "../generated/routes.js";
import {
  knownTable,
  knownTables,
  recall,
  remember,
  rememberTable,
  tableChanges,
} from "../lib/storage.js";
import { request } from "./transport.js";

// As many as the cookie holds.
const MOST_TABLES = 100;
const SAVED = "backed-up";

/** Settles once whatever was cleared is back. */
export async function keepTablesBackedUp() {
  if (recall(SAVED, null) === null) {
    const backup = await request("known_tables").catch(() => null);
    // Saving now would write over what could not be read. The next page asks again.
    if (!backup) return;
    backup.tables.forEach(({ code, token }, place) => {
      if (!knownTable(code).token) rememberTable(code, { token, seen: Date.now() - place });
    });
  }
  let saving = save();
  tableChanges.addEventListener("change", () => (saving = saving.then(save)));
}

async function save() {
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
  if (contents === recall(SAVED, "")) return;
  await request("save_known_tables", { tables }).then(
    () => remember(SAVED, contents),
    () => {},
  );
}
