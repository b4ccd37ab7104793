// Every word that the pages show or speak, in this device's language. They are in languages/.

import { useFormats } from "./formats.js";
import { regionalTag } from "./languages.js";
import { compile } from "./message-format.js";

/** A message is text; or, if it has placeholders, a function of their values. */
export const messages = /** @type {import("../generated/messages.js").Messages} */ ({});

/**
 * @param {import("./languages.js").Language} language
 * @param {object} file Its messages, as they were fetched.
 * @param {readonly string[]} [wanted] The browser's languages.
 */
export function useMessages(language, file, wanted = []) {
  useFormats(language, regionalTag(language, wanted));
  fill(messages, file);
}

/** Changes each group in place, as a screen may hold one. @type {(group: any, sources: object) => void} */
function fill(group, sources) {
  for (const [key, one] of Object.entries(sources)) {
    if (typeof one === "string") group[key] = compile(one);
    else fill((group[key] ??= {}), one);
  }
}

/** Joins sentences, leaving out the empty ones. @param {...(string | false | 0 | null | undefined)} all */
export const sentences = (...all) =>
  all.reduce(
    (/** @type {string} */ first, second) =>
      first && second ? messages.twoSentences({ first, second }) : first || second || "",
    "",
  );
