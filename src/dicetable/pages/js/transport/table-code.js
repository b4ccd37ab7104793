// Finding a table in a code, a link or a whole message, whatever was put around it.

import { CODE, KEY_LENGTH } from "../generated/routes.js";
import { plainDigits } from "../i18n/digits.js";

// The server limits how many wrong codes one address may try.
const MOST_GUESSES = 3;

/** @param {string} typed A code in any case and script, with any spaces. */
export function cleanCode(typed) {
  return [...plainDigits(typed).toUpperCase()]
    .map((letter) => Reflect.get(CODE.lookalikes, letter) ?? letter)
    .join("")
    .replace(/[^A-Z0-9]/g, "");
}

/**
 * @param {string} text A table's address, or anything that holds its link.
 * @returns {{server: string, code: string, part: string, key: string} | null}
 */
export function linkIn(text) {
  const plain = unescaped(text);
  const found = plain.match(/(?:^|\/)t\/([^/?#]+)(?:\/(screen|replay))?/i);
  if (!found) return null;
  // The last address counts, as a chat app may have wrapped the link in one of its own.
  const [server = ""] =
    plain.slice(0, found.index).match(/https?:\/\/(?!.*https?:\/\/)\S+$/i) ?? [];
  return {
    server,
    code: cleanCode(found[1]).slice(0, CODE.length),
    part: found[2]?.toLowerCase() ?? "",
    key: keyIn(plain),
  };
}

/** @param {string} text */
export function keyIn(text) {
  // Mail breaks a long link across lines.
  const plain = unescaped(text).replace(/\s/g, "");
  return plain.match(new RegExp(`key=([\\w-]{1,${KEY_LENGTH}})`, "i"))?.[1] ?? "";
}

/** @param {string} text The likeliest first: an ordinary word can look like a code too. */
export function codesIn(text) {
  const words = plainDigits(text).match(/[\p{L}\d]+/gu) ?? [];
  const shape = new RegExp(`^[${CODE.letters}]{${CODE.length}}$`);
  const found = words.flatMap((_, start) => {
    let joined = "";
    for (const word of words.slice(start, start + CODE.length)) {
      if (joined.length < CODE.length) joined += word;
    }
    return joined.length === CODE.length && shape.test(cleanCode(joined)) ? [joined] : [];
  });
  const likeness = (/** @type {string} */ one) => one.replace(/\p{Ll}/gu, "").length;
  const likeliest = found.reverse().sort((one, other) => likeness(other) - likeness(one));
  return [...new Set(likeliest.map(cleanCode))].slice(0, MOST_GUESSES);
}

/** @param {string} text */
function unescaped(text) {
  const decoded = text.replace(/(%[\da-f]{2})+/gi, (escapes) => {
    try {
      return decodeURIComponent(escapes);
    } catch {
      return " ";
    }
  });
  return decoded.replace(/\p{Cf}/gu, "");
}
