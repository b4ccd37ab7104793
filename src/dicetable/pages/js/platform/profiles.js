// What this device remembers with a name.

import { load, save } from "./storage.js";

/** @typedef {{avatar?: string, sums?: boolean, level?: string}} Profile */

/** @param {string} name The same however it is spaced or capitalised. */
export const nameKey = (name) => name.normalize("NFKC").toLowerCase().replace(/\s+/g, " ").trim();

/** @type {(name: string) => Profile} */
export const profileOf = (name) => load(`person:${nameKey(name)}`, {});

/** @type {(name: string, news: Profile) => void} */
export function saveProfile(name, news) {
  save(`person:${nameKey(name)}`, { ...profileOf(name), ...news });
}
