// Which names are one person. The service has the rule, and the pages only keep its answers.

import { request } from "../transport/transport.js";

// These keep a request within the service's limits. No name that long can have a seat.
const [AT_ONCE, LONGEST] = [200, 80];

/** @type {Map<string, string>} */
const keys = new Map();

/** Until a name's key has been fetched, only its exact spelling matches it. @param {string} name */
export const keyOf = (name) => keys.get(name) ?? name.trim();

/** @param {string[]} names */
export async function fetchKeys(names) {
  const unknown = [...new Set(names)].filter((name) => !keys.has(name) && name.length <= LONGEST);
  while (unknown.length) {
    const some = unknown.splice(0, AT_ONCE);
    const reply = await request("compare_names", { names: some });
    some.forEach((name, place) => keys.set(name, reply.keys[place]));
  }
}

/**
 * A class can have two Sams, and the second becomes "Sam 2".
 * @param {string[]} names
 * @param {string[]} taken
 */
export async function numbered(names, taken) {
  const asked = [...taken, ...names].slice(0, AT_ONCE).map((name) => name.slice(0, LONGEST));
  const { distinct } = await request("compare_names", { names: asked });
  return names.map((name, place) => distinct[taken.length + place] ?? name);
}
