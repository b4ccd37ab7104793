// Every word that the pages show or speak, in this device's language. They are in languages/.

import { useFormats } from "./language/formats.js";
import { regionalTag } from "./language/languages.js";
import { compile } from "./language/message-format.js";

/** A message is text; or, if it has placeholders, a function of their values. */
export const words = /** @type {import("./generated/words.js").Words} */ ({});

/**
 * @param {import("./language/languages.js").Language} language
 * @param {object} messages Its file.
 * @param {readonly string[]} [wanted] The browser's languages.
 */
export function useWords(language, messages, wanted = []) {
  useFormats(language, regionalTag(language, wanted));
  fill(words, messages);
}

/** In place, as a screen may be holding on to a group. @type {(group: any, messages: object) => void} */
function fill(group, messages) {
  for (const [key, one] of Object.entries(messages)) {
    if (typeof one === "string") group[key] = compile(one);
    else fill((group[key] ??= {}), one);
  }
}

/** One after another. @param {...(string | false | 0 | null | undefined)} all */
export const sentences = (...all) =>
  all.reduce(
    (/** @type {string} */ first, second) =>
      first && second ? words.twoSentences({ first, second }) : first || second || "",
    "",
  );
