// Moving house: one file with a device's games, people and settings. It holds no token or code.

import { AVATARS } from "../generated/routes.js";
import { messages } from "../i18n/messages.js";
import { load, namesAfter, save } from "../platform/storage.js";
import { Refusal } from "../transport/refusal.js";
import { allEntries, keepCopies, recordsOf } from "./archive.js";
import { collect, factsOf } from "./collect.js";

// As in `book/files.py`.
const [KIND, FORMAT, MOST_BYTES] = ["dicetable-house", 1, 64 << 20];

/** @typedef {(value: any) => boolean} Check */
/** @type {(kind: string) => Check} */
const is = (kind) => (value) => typeof value === kind;
/** @type {Check} */
const isObject = (value) => value?.constructor === Object;
/** @type {(check: Check) => Check} */
const listOf = (check) => (value) => Array.isArray(value) && value.every(check);
/** @type {(check: Check) => Check} */
const mapOf = (check) => (value) => isObject(value) && Object.values(value).every(check);
/** A field may be missing. @type {(checks: Record<string, Check>) => Check} */
const shaped = (checks) => (value) =>
  isObject(value) &&
  Object.entries(checks).every(([name, check]) => !(name in value) || check(value[name]));
/** @type {Check} */
const isLevel = (value) => Object.hasOwn(messages.levels, value);
/** @type {Check} */
const isCount = (value) => Number.isInteger(value) && value >= 0;

/** Not the language: whoever reads the file in has found their own. @type {Record<string, Check>} */
const SETTINGS = {
  name: is("string"),
  entry: is("string"),
  sound: is("boolean"),
  speech: is("boolean"),
  vibration: is("boolean"),
  plan: shaped({
    game: is("string"),
    where: is("string"),
    names: listOf(is("string")),
    bots: listOf(isLevel),
    rules: mapOf(isObject),
    headStarts: mapOf(mapOf(isCount)),
  }),
};
const isWhole = shaped({
  games: listOf(
    (game) =>
      /^[\w-]{1,64}$/.test(game?.id ?? "") &&
      [game.at, game.changed].every(isCount) &&
      isObject(game.record),
  ),
  people: mapOf(
    shaped({ avatar: (one) => AVATARS.includes(one), sums: is("boolean"), level: isLevel }),
  ),
  merges: mapOf(is("string")),
  bests: mapOf(isCount),
  settings: shaped(SETTINGS),
});
const PARTS = ["games", "people", "merges", "bests", "settings"];

/** @type {(start: string, part?: (value: any) => unknown) => Record<string, unknown>} */
const remembered = (start, part = (value) => value) =>
  Object.fromEntries(
    namesAfter(start)
      .map((name) => [name, part(load(start + name, {}))])
      .filter(([, value]) => value !== null),
  );

export async function writeHouse() {
  await collect();
  const entries = await allEntries();
  const records = await recordsOf(entries.map(({ id }) => id));
  const settings = Object.keys(SETTINGS).map((name) => [name, load(name, undefined)]);
  return JSON.stringify({
    kind: KIND,
    format: FORMAT,
    people: remembered("person:"),
    merges: load("merges", {}),
    bests: remembered("best:", ({ turns }) => turns ?? null),
    settings: Object.fromEntries(settings),
    games: entries.map(({ id, at, changed, facts }, place) => ({
      id,
      at,
      changed,
      is_copy: facts.is_copy,
      record: records[place],
    })),
  });
}

/** @param {Blob} file An editor may have saved it in another encoding. */
async function textOf(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const [first, second] = bytes;
  const encoding =
    first === 0xff || (first && !second)
      ? "utf-16le"
      : first === 0xfe || !first
        ? "utf-16be"
        : "utf-8";
  return new TextDecoder(encoding).decode(bytes);
}

/** @param {Blob} file */
export const isHouseFile = async (file) => (await textOf(file.slice(0, 1000))).includes(KIND);

/**
 * Nothing changes until all of it has been checked. The settings that this device has, it keeps.
 * @param {Blob} file
 * @returns {Promise<{added: number, games: number}>}
 */
export async function readHouse(file) {
  if (file.size > MOST_BYTES || !(await isHouseFile(file))) throw Refusal.of("not_a_house_file");
  const house = await textOf(file)
    .then(JSON.parse)
    .catch(() => null);
  if (house?.format > FORMAT) throw Refusal.of("house_file_too_new");
  if (house?.format !== FORMAT || !isWhole(house) || !PARTS.every((part) => part in house))
    throw Refusal.of("house_file_damaged");
  /** @type {{id: string, at: number, changed: number, is_copy: boolean, record: Api.Record}[]} */
  const games = house.games;
  const facts = await factsOf(
    games.map(({ id, is_copy, record }) => ({ id, is_copy: Boolean(is_copy), record })),
  ).catch((error) => {
    throw ["bad_request", "illegal_move"].includes(error.code)
      ? Refusal.of("house_file_damaged")
      : error;
  });
  await collect();
  const added = await keepCopies(
    games.map(({ id, at, changed, record }, number) => ({
      entry: { id, at, changed, number, code: null, facts: facts[number] },
      record,
    })),
  );
  adoptSettings(house);
  return { added, games: games.length };
}

/** @param {Record<string, Record<string, any>>} house */
function adoptSettings({ people, merges, bests, settings }) {
  for (const [name, profile] of Object.entries(people))
    save(`person:${name}`, { ...profile, ...load(`person:${name}`, {}) });
  save("merges", { ...merges, ...load("merges", {}) });
  for (const [name, turns] of Object.entries(bests)) {
    if (turns < (load(`best:${name}`, { turns: null }).turns ?? Infinity))
      save(`best:${name}`, { turns, game: "", before: null });
  }
  for (const name of Object.keys(SETTINGS)) {
    /** @type {any} */
    const own = load(name, null);
    // A plan with no names is only what a first look at the home page leaves.
    const isUnset = own === null || (name === "plan" && !own.names?.some(Boolean));
    if (isUnset && name in settings) save(name, settings[name]);
  }
}
