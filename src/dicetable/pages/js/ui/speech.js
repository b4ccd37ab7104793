// Turns and scores, spoken aloud. Only by a voice on the device, so no name leaves it.

import { language, locale } from "../i18n/formats.js";
import { localeOf } from "../i18n/languages.js";
import { load } from "../platform/storage.js";

// With more sentences waiting, the voice would lag too far behind the game.
const MOST_WAITING = 2;

let waiting = 0;

export function localVoice() {
  const wanted = localeOf(locale);
  const voices = (globalThis.speechSynthesis?.getVoices() ?? []).filter(
    ({ localService, lang }) => localService && lang.split(/[-_]/)[0] === language.code,
  );
  return voices.find(({ lang }) => localeOf(lang)?.region === wanted?.region) ?? voices[0];
}

/** @param {string} text */
export function speak(text) {
  const voice = localVoice();
  if (!text || !voice || !load("speech", false)) return;
  if (waiting >= MOST_WAITING) speechSynthesis.cancel();
  // Some voices stumble over the marks of direction.
  const plain = text.replace(/[\u200e\u2066-\u2069]/g, "");
  const utterance = Object.assign(new SpeechSynthesisUtterance(plain), { voice, lang: voice.lang });
  utterance.onend = utterance.onerror = () => (waiting -= 1);
  waiting += 1;
  speechSynthesis.speak(utterance);
}

// Some browsers look for their voices only once they are asked.
localVoice();
