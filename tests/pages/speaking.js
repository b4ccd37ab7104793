// The pages' words, as a browser would have fetched them.

import { readFileSync } from "node:fs";
import { LANGUAGES } from "../../src/dicetable/pages/js/i18n/languages.js";
import { useMessages } from "../../src/dicetable/pages/js/i18n/messages.js";

export function speak(code, ...browsers) {
  const file = new URL(`../../src/dicetable/pages/languages/${code}.json`, import.meta.url);
  const language = LANGUAGES.find((one) => one.code === code);
  useMessages(language, JSON.parse(readFileSync(file, "utf8")), browsers);
}
