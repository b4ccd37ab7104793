// What this device remembers: its tables and tokens, names, options and preferences.

const ROOT = globalThis.document ? new URL(".", document.baseURI).pathname : "/";
export const PREFIX = `dicetable:${ROOT}:`;
const TABLE = "table:";

/** Values that the browser refused to store. They last until the page closes. @type {Map<string, string>} */
const unsaved = new Map();

/**
 * @template T
 * @param {string} name
 * @param {T} fallback
 * @returns {T}
 */
export function load(name, fallback) {
  try {
    return JSON.parse(unsaved.get(name) ?? localStorage.getItem(PREFIX + name) ?? "") ?? fallback;
  } catch {
    return fallback;
  }
}

/**
 * @param {string} name
 * @param {unknown} value `null` forgets it.
 */
export function save(name, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, JSON.stringify(value));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, JSON.stringify(value));
  }
}

/** Whether the browser stores anything, so that a token would outlast this page. */
export function canSave() {
  save("works", true);
  return !unsaved.has("works");
}

/**
 * @typedef {object} KnownTable
 * @property {string | null} token
 * @property {number} seen When this device last saw it being played.
 * @property {boolean} finished
 * @property {Entering | null} [entering] A request for a place there that has had no answer yet.
 * @property {string} [behind] Its game's id, if the book has that game as played on elsewhere.
 * @property {string} [claimed] The hand-over key that this device used last.
 * @property {{game: number, tally: Record<number, number[]>, latest: Record<string, boolean>}} [sums] The sums done in its latest game.
 */

export const tableChanges = new EventTarget();

/**
 * @param {string} code
 * @returns {KnownTable}
 */
export function knownTable(code) {
  return load(TABLE + code, { token: null, seen: 0, finished: false });
}

/**
 * Each table has its own entry, so that two tabs never write over each other's tokens.
 * @param {string} code
 * @param {Partial<KnownTable>} news
 */
export function saveTable(code, news) {
  const known = knownTable(code);
  save(TABLE + code, { ...known, seen: known.seen || Date.now(), ...news });
  tableChanges.dispatchEvent(new Event("change"));
}

/** @param {string} code */
export function forgetTable(code) {
  save(TABLE + code, null);
  tableChanges.dispatchEvent(new Event("change"));
}

/**
 * @param {string} start
 * @returns {string[]} The rest of each remembered name that begins so.
 */
export function namesAfter(start) {
  const names = canSave() ? Object.keys(localStorage) : [];
  return names
    .filter((name) => name.startsWith(PREFIX + start))
    .map((name) => name.slice((PREFIX + start).length));
}

/** The latest first. */
export function knownTables() {
  return namesAfter(TABLE)
    .map((code) => ({ code, ...knownTable(code) }))
    .sort((one, other) => other.seen - one.seen);
}
