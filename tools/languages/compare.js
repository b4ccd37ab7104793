// What is wrong with one language's messages, beside the English.

import { TYPE } from "@formatjs/icu-messageformat-parser";
import { IntlMessageFormat } from "intl-messageformat";
import { useFormats } from "../../src/dicetable/pages/js/i18n/formats.js";
import { compile } from "../../src/dicetable/pages/js/i18n/message-format.js";
import { flatten, kindsIn, placeholdersIn } from "./messages.js";

/** @typedef {import("./messages.js").Group} Group */
/** @typedef {import("../../src/dicetable/pages/js/i18n/languages.js").Language} Language */

// Between them, these take every plural form that a game can reach, and every card and die.
const COUNTS = [...Array(13).keys(), 21, 100, 101, 111];

/** @type {(language: Language, messages: Group, english: Group) => string[]} */
export function faultsIn(language, messages, english) {
  const [own, wanted] = [flatten(messages), flatten(english)];
  useFormats(language, language.code);
  const missing = [...wanted.keys()].filter((path) => !own.has(path));
  const wrong = [...own].flatMap(([path, source]) => {
    if (!wanted.has(path)) return `${path}: the English has no such message`;
    if (typeof source !== "string" || !source.trim()) return `${path}: missing`;
    try {
      return faultsOf(source, String(wanted.get(path)), path, language.code).map(
        (fault) => `${path}: ${fault}`,
      );
    } catch (error) {
      return `${path}: not ICU MessageFormat (${error.message})`;
    }
  });
  return [...missing.map((path) => `${path}: missing`), ...wrong];
}

/** @type {(source: string, english: string, path: string, code: string) => string[]} */
function faultsOf(source, english, path, code) {
  const [own, wanted] = [kindsIn(source), kindsIn(english)];
  const names = (/** @type {typeof own} */ kinds) => [...kinds.keys()].sort().join(", ");
  if (names(own) !== names(wanted))
    return [`has the placeholders {${names(own)}}, and the English has {${names(wanted)}}`];
  // The service's sentences do not say which of their values are numbers.
  const isTyped = !/^(refusals|pageRefusals)\./.test(path);
  const counted = [...own].filter(
    ([name, kind]) => isTyped && kind === "number" && wanted.get(name) !== kind,
  );
  const unselected = [...wanted].filter(
    ([name, kind]) => kind === "keyword" && own.get(name) !== kind,
  );
  return [
    ...counted.map(([name]) => `{${name}} is no number`),
    ...unselected.map(([name]) => `{${name}} is an English keyword, so it needs a select`),
    ...missingForms(source, code),
    ...misreadings(source, own, code),
  ];
}

/** @type {(source: string, code: string) => string[]} */
function missingForms(source, code) {
  const rules = new Intl.PluralRules(code);
  return placeholdersIn(source)
    .filter(({ type }) => type === TYPE.plural)
    .flatMap(({ value, options }) => {
      const forms = COUNTS.filter((count) => !options[`=${count}`]).map((count) =>
        rules.select(count),
      );
      return [...new Set(forms)]
        .filter((form) => !options[form])
        .map((form) => `{${value}} lacks the plural form "${form}"`);
    });
}

/**
 * The pages have their own small reader, which must agree with the library's.
 * @type {(source: string, kinds: Map<string, string>, code: string) => string[]}
 */
function misreadings(source, kinds, code) {
  const ours = compile(source);
  const theirs = new IntlMessageFormat(source, `${code}-u-nu-latn`, {}, { ignoreTag: true });
  const keywords = placeholdersIn(source).flatMap(({ options = {} }) => Object.keys(options));
  for (const [place, count] of COUNTS.entries()) {
    const samples = { number: count, keyword: keywords[place % keywords.length], text: "x" };
    const values = Object.fromEntries([...kinds].map(([name, kind]) => [name, samples[kind]]));
    const [shown, meant] = [typeof ours === "string" ? ours : ours(values), theirs.format(values)];
    if (shown !== meant) return [`the pages would show "${shown}" for "${meant}"`];
  }
  return [];
}
