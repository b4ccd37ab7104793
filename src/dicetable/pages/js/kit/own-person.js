// Whose device this is. Whoever needs to know asks, once, and nothing else stands in for the answer.

import { load, save } from "../platform/storage.js";
import { fetchKeys, keyOf } from "./name-keys.js";
import { UNNAMED } from "./people.js";

const stored = () => String(load("name", "")).trim();

/** Empty until it is known, though the person may have played the daily game without one. */
export const ownName = () => (stored() === UNNAMED ? "" : stored());

/** What the person played with no name stays theirs, also if their last answer was a mistake. @param {string} name */
export function setOwnName(name, wasMistake = false) {
  /** @type {Record<string, string>} */
  const merges = load("merges", {});
  const isTheirs = merges[UNNAMED]
    ? wasMistake && merges[UNNAMED] === stored()
    : stored() === UNNAMED;
  if (isTheirs && name.trim() && name !== UNNAMED)
    save("merges", { ...merges, [UNNAMED]: name.trim() });
  save("name", name.trim() || null);
}

const guests = () => load("guests", /** @type {string[]} */ ([]));

/** Someone who has said that the games with no name are not theirs. @param {string} name */
export const noteGuest = (name) => save("guests", [...guests(), name]);

/** @param {string} name */
export async function isGuest(name) {
  if (guests().length) await fetchKeys([name, ...guests()]);
  return guests().some((guest) => keyOf(guest) === keyOf(name));
}

/** The first answer to "Your name" is the person's. A later one may be a guest's. @param {string} name */
export async function introduce(name) {
  if (ownName() || !name.trim() || (await isGuest(name).catch(() => true))) return;
  // Another tab may have answered meanwhile.
  if (!ownName()) setOwnName(name);
}
