// What this device remembers with a name.

import { recall, remember } from "./storage.js";

/** @typedef {{avatar?: string, sums?: boolean, level?: string}} Profile */

/** @param {string} name The same however it is spaced or capitalised. */
export const nameKey = (name) => name.normalize("NFKC").toLowerCase().replace(/\s+/g, " ").trim();

/** @type {(name: string) => Profile} */
export const profileOf = (name) => recall(`person:${nameKey(name)}`, {});

/** @type {(name: string, news: Profile) => void} */
export function saveProfile(name, news) {
  remember(`person:${nameKey(name)}`, { ...profileOf(name), ...news });
}
