// The part of ICU MessageFormat that the languages use: placeholders, number, plural and select.
// The pages have no build step to bring in a library, so tools/languages checks this against one.

import { Decimal } from "./formats.js";

/** @typedef {string | {name: string, kind?: string, cases?: Record<string, Piece[]>}} Piece */
/** @typedef {Record<string, string | number | Decimal>} Values */

/**
 * @param {string} source
 * @returns {string | ((values: Values) => string)} Text, if it has no placeholder.
 */
export function compile(source) {
  const pieces = parse(source);
  const isText = pieces.every((piece) => typeof piece === "string");
  return isText ? pieces.join("") : (values) => fillIn(pieces, values);
}

/** @param {string} source */
function parse(source) {
  let at = 0;
  /** @param {RegExp} pattern A sticky one. */
  function take(pattern) {
    pattern.lastIndex = at;
    const found = pattern.exec(source);
    if (found) at = pattern.lastIndex;
    return found;
  }

  /** @type {(counted?: string) => Piece[]} `counted` is what # stands for. */
  function message(counted) {
    /** @type {Piece[]} */
    const pieces = [];
    while (at < source.length && !take(/}/y)) {
      const [, name, kind] = take(/{\s*(\w+)\s*(?:,\s*(\w+)\s*,?)?/y) ?? [];
      if (name) pieces.push({ name, kind, cases: cases(kind === "plural" ? name : undefined) });
      else if (counted && take(/#/y)) pieces.push({ name: counted });
      else {
        const [text, quoted] = /** @type {string[]} */ (
          take(/''|'([{}](?:[^']|'')*)'?|.[^{}#']*/sy)
        );
        pieces.push((quoted ?? text).replaceAll("''", "'"));
      }
    }
    return pieces;
  }

  /** @param {string} [counted] */
  function cases(counted) {
    /** @type {Record<string, Piece[]>} */
    const found = {};
    for (let key; (key = take(/\s*(=?\w+)\s*{/y));) found[key[1]] = message(counted);
    take(/\s*}/y);
    return found;
  }

  return message();
}

/** @type {(pieces: Piece[], values: Values) => string} */
function fillIn(pieces, values) {
  const filled = pieces.map((piece) => {
    if (typeof piece === "string") return piece;
    const { name, kind, cases = {} } = piece;
    const given = values[name];
    const value = typeof given === "number" ? new Decimal(given) : given;
    if (!cases.other) return String(value);
    const fitting =
      kind === "plural" && value instanceof Decimal
        ? (cases[`=${value.value}`] ?? cases[value.plural])
        : cases[String(given)];
    return fillIn(fitting ?? cases.other, values);
  });
  return filled.join("");
}
