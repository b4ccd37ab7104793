// The static edition's games, in IndexedDB. Each function is one transaction, as in `store/sql.py`.
// Whatever a release stored must open in every later one: only ever add a migration.

import { result, transactions } from "../platform/indexed-db.js";

/** @type {import("../platform/indexed-db.js").Migration[]} */
const MIGRATIONS = [
  (database) => {
    database.createObjectStore("tables", { keyPath: "code" });
    // By code, game number and position: a move and its source.
    database.createObjectStore("moves");
    // By code and game number: a JSON document.
    database.createObjectStore("finished_games");
  },
];

/** Sites at different paths of one host keep their games apart. */
export const NAME = `dicetable:${new URL("../../../", import.meta.url).pathname}`;

/**
 * @typedef {object} Row
 * @property {string} code
 * @property {number} revision
 * @property {number} version
 * @property {number} edition
 * @property {number} game_number
 * @property {number} length
 * @property {string} status
 * @property {string} document
 * @property {number} updated_at In milliseconds.
 * @property {string} [token] The host's token. It is here too, as a crash can lose localStorage.
 */
/** @typedef {Row & {moves: string[][], rewrites: boolean, finished_game: string | null}} Write */
/** @typedef {import("../platform/indexed-db.js").Stores} Stores */

const transact = transactions(NAME, MIGRATIONS);

/** @type {(stores: Stores, code: string) => Promise<Row | undefined>} */
const rowOf = ({ tables }, code) => result(tables.get(code));

/** @type {(key: (string | number)[], after: number, until?: number) => IDBKeyRange} */
const between = (key, after, until = Infinity) =>
  IDBKeyRange.bound([...key, after], [...key, until], true);

/**
 * @param {Stores} stores
 * @param {Write} write
 * @param {Row} [before]
 */
function put(stores, write, before) {
  const { code, revision, version, edition, game_number, length, status } = write;
  const document = write.document ?? before?.document;
  const counters = { revision, version, edition, game_number, length };
  stores.tables.put({ ...before, code, ...counters, status, document, updated_at: Date.now() });
  const kept = length - write.moves.length;
  if (write.rewrites) stores.moves.delete(between([code, game_number], kept));
  if (write.finished_game) stores.finished_games.put(write.finished_game, [code, game_number - 1]);
  write.moves.forEach((move, index) =>
    stores.moves.put(move, [code, game_number, kept + index + 1]),
  );
}

/** @type {(stores: Stores, code: string, game: number, after: number, until: number) => Promise<string[][]>} */
const readMoves = async (stores, code, game, after, until) =>
  after < until ? result(stores.moves.getAll(between([code, game], after, until))) : [];

/** @param {Write} write */
export const create = (write) =>
  transact("readwrite", async (stores) => {
    if (await rowOf(stores, write.code)) return false;
    put(stores, write);
    return true;
  });

/** @param {Write} write Stored only if no other tab has changed the table since it was decided. */
export const commit = (write) =>
  transact("readwrite", async (stores) => {
    const before = await rowOf(stores, write.code);
    if (before?.revision !== write.revision - 1) return false;
    put(stores, write, before);
    return true;
  });

/** @type {(code: string, token: string) => Promise<void>} */
export const saveToken = (code, token) =>
  transact("readwrite", async (stores) => {
    stores.tables.put({ ...(await rowOf(stores, code)), token });
  });

/** @param {string} code */
export const remove = (code) =>
  transact("readwrite", async (stores) => {
    const row = await rowOf(stores, code);
    stores.tables.delete(code);
    for (const store of [stores.moves, stores.finished_games]) store.delete(between([code], 0));
    return row !== undefined;
  });

/** @type {(code: string, edition: number, length: number, most: number) => Promise<object | null>} */
export const load = (code, knownEdition, knownLength, most) =>
  transact("readonly", async (stores) => {
    const row = await rowOf(stores, code);
    if (!row) return null;
    const after = row.edition === knownEdition && knownLength <= row.length ? knownLength : 0;
    const until = Math.min(row.length, after + most);
    return {
      ...row,
      moves_after: after,
      moves: await readMoves(stores, code, row.game_number, after, until),
    };
  });

/** @type {(code: string, game: number, after: number, until: number) => Promise<string[][]>} */
export const moves = (...which) => transact("readonly", (stores) => readMoves(stores, ...which));

/** @param {string[]} codes */
export const revisions = (codes) =>
  transact("readonly", async (stores) => {
    const rows = await Promise.all(codes.map((code) => rowOf(stores, code)));
    return rows.flatMap((row) => (row ? [[row.code, row.revision]] : []));
  });

/** @type {(code: string, after: number, limit: number) => Promise<unknown[][]>} */
export const finishedGames = (code, after, limit) =>
  transact("readonly", async ({ finished_games: games }) => {
    const range = between([code], after);
    const keys = /** @type {number[][]} */ (await result(games.getAllKeys(range, limit)));
    const documents = await result(games.getAll(range, limit));
    return keys.map(([, number], index) => [number, documents[index]]);
  });

/** @returns {Promise<Row[]>} */
export const listing = () => transact("readonly", ({ tables }) => result(tables.getAll()));

/** Fails if the database cannot be read at all. */
export const check = () => transact("readonly", (stores) => rowOf(stores, ""));
