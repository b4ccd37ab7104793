// Bringing the archive up to date with this device's tables, and adding it up.

import { FACTS_VERSION } from "../generated/routes.js";
import { knownTable, knownTables, load } from "../platform/storage.js";
import { request } from "../transport/transport.js";
import { allEntries, allSources, keepCollected, recordsOf, updateEntry } from "./archive.js";

// Within the service's limits.
const [TABLES_AT_ONCE, RECORDS_AT_ONCE] = [2000, 50];

/** One at a time, or an older reply could be stored over a newer. @type {Promise<unknown>} */
let collecting = Promise.resolve();

/** @type {<T>(all: T[], size: number) => T[][]} */
const batches = (all, size) =>
  Array.from({ length: Math.ceil(all.length / size) }, (_, n) =>
    all.slice(n * size, (n + 1) * size),
  );

/** @param {string} [only] One table's code. */
export function collect(only) {
  const done = collecting.then(() => collectNow(only));
  collecting = done.catch(() => {});
  return done;
}

/** @param {string} [only] */
async function collectNow(only) {
  for (let hasMore = true; hasMore;) {
    const asked = new Map(
      (await allSources()).map((one) => [
        one.code,
        { ...one, token: /** @type {string | null} */ (null) },
      ]),
    );
    // A watcher has no token: the table is not this device's.
    for (const { code, token } of knownTables())
      if (token) asked.set(code, { code, revision: null, after: 0, ...asked.get(code), token });
    const wanted = [...asked.values()].filter(({ code }) => !only || code === only);
    hasMore = false;
    for (const tables of batches(wanted, TABLES_AT_ONCE)) {
      const found = await request("collect_games", { tables });
      if (found.tables.length || found.deleted.length)
        await keepCollected(found, (code) => knownTable(code).seen || Date.now());
      hasMore ||= found.more;
    }
  }
}

/** Its games leave the book with it. @param {string} code */
export async function forgetDeleted(code) {
  await collecting;
  await keepCollected({ tables: [], deleted: [code] }, Date.now);
}

/**
 * Has the service check them, and refuses them all if one is damaged.
 * @param {{id: string, is_copy: boolean, record: unknown}[]} games
 */
export async function factsOf(games) {
  /** @type {Api.Facts[]} */
  const facts = [];
  for (const some of batches(games, RECORDS_AT_ONCE))
    facts.push(...(await request("read_records", { games: some })).facts);
  return facts;
}

/**
 * @param {(facts: Api.Facts) => unknown} [isWanted]
 * @returns {Promise<{book: Api.Book, entries: Map<string, import("./archive.js").Entry>}>}
 */
export async function openBook(isWanted = () => true) {
  const all = await allEntries();
  const stale = all.filter(({ version }) => version !== FACTS_VERSION);
  const records = await recordsOf(stale.map(({ id }) => id));
  const fresh = await factsOf(
    stale.map(({ id, facts }, at) => ({ id, is_copy: facts.is_copy, record: records[at] })),
  );
  for (const [at, facts] of fresh.entries())
    await updateEntry(facts.id, Object.assign(stale[at], { facts, version: FACTS_VERSION }));
  const games = all.map(({ facts }) => facts).filter(isWanted);
  const book = await request("record_book", { games, merges: load("merges", {}) });
  return { book, entries: new Map(all.map((entry) => [entry.id, entry])) };
}
