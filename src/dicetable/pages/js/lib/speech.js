// Turns and scores, spoken aloud. Only by a voice on the device, so no name leaves it.

import { words } from "../words.js";
import { recall } from "./storage.js";

// Lagging any further behind the game would only confuse.
const MOST_WAITING = 2;

let waiting = 0;

export function localVoice() {
  const voices = (globalThis.speechSynthesis?.getVoices() ?? []).filter(
    ({ localService, lang }) => localService && lang.split(/[-_]/)[0] === words.language,
  );
  return voices.find(({ lang }) => lang === navigator.language) ?? voices[0];
}

/** @param {string} text */
export function speak(text) {
  const voice = localVoice();
  if (!text || !voice || !recall("speech", false)) return;
  if (waiting >= MOST_WAITING) speechSynthesis.cancel();
  const utterance = Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang });
  utterance.onend = utterance.onerror = () => (waiting -= 1);
  waiting += 1;
  speechSynthesis.speak(utterance);
}

// Some browsers look for their voices only once they are asked.
localVoice();
