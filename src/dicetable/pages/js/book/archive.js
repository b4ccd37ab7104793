// The records of every game that this device knows. They outlast their tables.
// Whatever a release stored must open in every later one: only ever add a migration.

import { FACTS_VERSION } from "../generated/routes.js";
import { result, transactions } from "../platform/indexed-db.js";
import { PREFIX } from "../platform/storage.js";
import { Refusal } from "../transport/refusal.js";
import { isCopyOf, isNewer, isOver, isUnchanged } from "./versions.js";

/**
 * @typedef {object} Entry
 * @property {string} id
 * @property {number} at When it was played, as far as this device can tell. It orders a day's games.
 * @property {number} changed When a device first collected the game as it now stands.
 * @property {number} number Which of its table's games it is.
 * @property {string | null} code Its table, if this device has been there.
 * @property {Api.Facts} facts They follow from the record, and are only ever written with it.
 * @property {number} version Of the facts.
 * @property {boolean} [isRemoved] The entry is hidden, not deleted, so that its table cannot bring it back.
 * @property {boolean} [isSuperseded] It was removed as a copy, so no file brings it back either.
 */
/** How far a table's games have been collected. @typedef {{code: string, revision: number | null, after: number}} Source */
/** @typedef {Pick<Entry, "id" | "facts">} Game */
/** @typedef {import("../platform/indexed-db.js").Stores} Stores */

const inDatabase = transactions(`${PREFIX}book`, [
  (database) => {
    database.createObjectStore("entries", { keyPath: "id" }).createIndex("code", "code");
    // By an entry's id. They lie apart, so that opening the book reads no moves.
    database.createObjectStore("records");
    database.createObjectStore("sources", { keyPath: "code" });
  },
]);

/** @type {typeof inDatabase} */
const transact = (mode, work) =>
  inDatabase(mode, work).catch((error) => {
    if (!(error instanceof DOMException)) throw error;
    const reasons = { QuotaExceededError: "storage_full", VersionError: "storage_newer" };
    throw Refusal.of(Reflect.get(reasons, error.name) ?? "storage_refused");
  });

/** In the order that they were played. */
export async function allEntries() {
  /** @type {Entry[]} */
  const all = await transact("readonly", ({ entries }) => result(entries.getAll()));
  return all
    .filter(({ isRemoved }) => !isRemoved)
    .sort((one, other) => one.at - other.at || one.number - other.number);
}

/** @type {(id: string) => Promise<Entry | undefined>} */
export const entryOf = (id) => transact("readonly", ({ entries }) => result(entries.get(id)));

/** @type {(ids: string[]) => Promise<Api.Record[]>} */
export const recordsOf = (ids) =>
  transact("readonly", ({ records }) => Promise.all(ids.map((id) => result(records.get(id)))));

/** @returns {Promise<Source[]>} */
export const allSources = () => transact("readonly", ({ sources }) => result(sources.getAll()));

/** @type {(stores: Stores, entry: Omit<Entry, "version">, record: Api.Record) => void} */
function put({ entries, records }, entry, record) {
  entries.put({ ...entry, version: FACTS_VERSION });
  records.put(record, entry.id);
}

/** @type {(stores: Stores, code: string) => Promise<Entry[]>} */
const entriesAt = ({ entries }, code) => result(entries.index("code").getAll(code));

/** @type {(stores: Stores, entry: Entry) => void} */
function drop({ entries, records }, { id }) {
  entries.delete(id);
  records.delete(id);
}

/**
 * Uploaded copies are hidden while their original is in the book. This keeps them hidden after it.
 * @type {(stores: Stores, game: Game) => Promise<void>}
 */
async function removeCopies({ entries }, game) {
  if (!isOver(game.facts)) return;
  /** @type {Entry[]} */
  const all = await result(entries.getAll());
  for (const one of all)
    if (isCopyOf(one, game)) entries.put({ ...one, isRemoved: true, isSuperseded: true });
}

/** @type {(stores: Stores, code: string) => Promise<void>} */
async function dropTable(stores, code) {
  for (const entry of await entriesAt(stores, code)) drop(stores, entry);
  stores.sources.delete(code);
}

/**
 * @param {Pick<Api.Collected, "tables" | "deleted">} collected
 * @param {(code: string) => number} playedAt
 */
export function keepCollected({ tables, deleted }, playedAt) {
  return transact("readwrite", async (stores) => {
    for (const code of deleted) await dropTable(stores, code);
    for (const { code, revision, after, games } of tables) {
      const before = await entriesAt(stores, code);
      // Every move of the table's present game may have been taken back.
      const present = before.find(({ number }) => number === after + 1);
      if (revision !== null && present && games.at(-1)?.game_number !== present.number)
        drop(stores, present);
      for (const { game_number: number, record, facts } of games) {
        /** @type {Entry | undefined} */
        const known = await result(stores.entries.get(facts.id));
        const at = known && isOver(known.facts) ? known.at : playedAt(code);
        const isSame = known && isUnchanged(known.facts, facts);
        if (known && !isSame) await removeCopies(stores, known);
        const changed = isSame ? known.changed : Date.now();
        // A copy that has been played on differently is a game of its own.
        const marks = known?.isSuperseded && !isSame ? {} : known;
        put(stores, { ...marks, id: facts.id, at, changed, number, code, facts }, record);
      }
      stores.sources.put({ code, revision, after });
    }
  });
}

/**
 * Stores all the games or none. A game that is here already is replaced only by a newer version.
 * @param {{entry: Omit<Entry, "version">, record: Api.Record}[]} games
 * @returns {Promise<number>} How many were new, or newer.
 */
export function keepCopies(games) {
  return transact("readwrite", async (stores) => {
    let added = 0;
    for (const { entry, record } of games) {
      /** @type {Entry | undefined} */
      const known = await result(stores.entries.get(entry.id));
      if (!known) put(stores, entry, record);
      else if (isNewer(entry, known)) {
        await removeCopies(stores, known);
        put(stores, { ...entry, code: known.code, number: known.number }, record);
      } else if (known.isRemoved && !known.isSuperseded && isOver(known.facts))
        stores.entries.put({ ...known, isRemoved: false });
      else continue;
      added += 1;
    }
    return added;
  });
}

/** @param {Game} entry */
export async function removeGame(entry) {
  await transact("readwrite", (stores) => removeCopies(stores, entry));
  await updateEntry(entry.id, { isRemoved: true });
}

/** @type {(id: string, news: Partial<Entry>) => Promise<void>} */
export const updateEntry = (id, news) =>
  transact("readwrite", async ({ entries }) => {
    const known = await result(entries.get(id));
    if (known) entries.put({ ...known, ...news });
  });
