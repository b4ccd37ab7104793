// Choosing this device's language, and fetching its file.

import { pause } from "../platform/pause.js";
import { load } from "../platform/storage.js";
import { loadStyles } from "../platform/styles.js";
import { languageFor, LANGUAGES } from "./languages.js";
import { useMessages } from "./messages.js";

const ASK_AGAIN_MS = 1000;
const TRIES_BEFORE_ENGLISH = 3;

/** @typedef {import("./languages.js").Language} Language */

export const pickedLanguage = () => LANGUAGES.find(({ code }) => code === load("language", ""));
export const browsersLanguage = () => languageFor(navigator.languages);

/** Retries until a language arrives, as no screen can be drawn without one. */
export async function loadFirstLanguage() {
  const wanted = pickedLanguage() ?? browsersLanguage();
  for (let tries = 1; ; tries++) {
    try {
      const isFallback = tries > TRIES_BEFORE_ENGLISH && tries % 2 === 0;
      return (await fetchLanguage(isFallback ? LANGUAGES[0] : wanted))();
    } catch {
      await pause(ASK_AGAIN_MS);
    }
  }
}

/**
 * @param {Language} language
 * @returns {Promise<() => void>} Switches the page to it. What is on show must then be redrawn.
 */
export async function fetchLanguage(language) {
  const { code, tag = code, dir = "ltr" } = language;
  const [reply] = await Promise.all([
    fetch(new URL(`../../languages/${code}.json`, import.meta.url)),
    language.dir && loadStyles("right-to-left"),
  ]);
  if (!reply.ok) throw new Error(reply.statusText);
  const file = await reply.json();
  return () => {
    useMessages(language, file, navigator.languages);
    Object.assign(document.documentElement, { lang: tag, dir });
    document.getElementById("announcer")?.replaceChildren();
  };
}
