// While a name is being retyped, its player keeps the sums, picture and head starts of the old one.

import { findProfiles, hasProfile, profileOf, saveProfile } from "../kit/profiles.js";
import { load, save } from "../platform/storage.js";

/** It is stored, as the page may be left in mid-word. @returns {{from: string, to: string} | null} */
const renaming = () => load("renaming", null);

/** @type {(old: string, typed: string) => void} */
export function noteTyping(old, typed) {
  const earlier = renaming();
  save("renaming", { from: earlier?.to === old ? earlier.from : old, to: typed });
}

/** Someone whom this device knows already has their own. @param {string} name */
export function profileWhileTyping(name) {
  const now = renaming();
  return profileOf(now?.to === name && !hasProfile(name) ? now.from : name);
}

export async function finishRenaming() {
  const done = renaming();
  if (!done) return;
  const { from, to } = done;
  await findProfiles([from, to]);
  if (to.trim() && hasProfile(from) && !hasProfile(to)) saveProfile(to, profileOf(from));
  if (renaming()?.to === to) save("renaming", null);
}
