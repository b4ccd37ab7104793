// Numbers, lists and plurals in this device's language, and text that runs the other way.

import { LANGUAGES } from "./languages.js";

const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

export let language = LANGUAGES[0];
export let locale = language.code;

/** Cached, as an Intl formatter is slow to make. @type {Map<string, any>} */
const formatters = new Map();

/** @type {(chosen: typeof language, regional: string) => void} */
export function useFormats(chosen, regional) {
  // Latin digits match the dice, and one calendar gives everyone the same daily game.
  [language, locale] = [chosen, `${regional}-u-ca-gregory-nu-latn`];
  formatters.clear();
}

/** @type {<T, O>(kind: new (tag: string, options: O) => T, tag: string, options: O) => T} */
function formatter(kind, tag, options) {
  const key = kind.name + JSON.stringify(options);
  if (!formatters.has(key)) formatters.set(key, new kind(tag, options));
  return formatters.get(key);
}

/** @param {number} [digits] */
const places = (digits) => ({ minimumFractionDigits: digits, maximumFractionDigits: digits });

/** @type {(value: number, options?: Intl.NumberFormatOptions) => string} */
export const number = (value, options = {}) =>
  formatter(Intl.NumberFormat, locale, options).format(value).replace("-", "−");

/** Isolated, as an Arabic percent sign would reorder the next number. @type {(fraction: number, digits: number) => string} */
export const percent = (fraction, digits) =>
  leftToRight(number(fraction, { style: "percent", ...places(digits) }));

/** @type {(value: number, options?: Intl.NumberFormatOptions) => string} */
export const signed = (value, options) =>
  leftToRight(number(value, { signDisplay: "exceptZero", ...options }));

/** A number with so many decimal places, which a plural can depend on. */
export class Decimal {
  /**
   * @param {number} value
   * @param {number} [digits]
   */
  constructor(value, digits) {
    this.value = value;
    this.digits = digits;
  }

  get plural() {
    return formatter(Intl.PluralRules, language.code, places(this.digits)).select(this.value);
  }

  toString() {
    // A target of 1000 is written as it is typed.
    return number(this.value, { ...places(this.digits), useGrouping: this.value >= 10_000 });
  }
}

/** @type {(options: Intl.ListFormatOptions) => (items: (string | number)[]) => string} */
const listing = (options) => (items) =>
  formatter(Intl.ListFormat, language.lists ?? language.code, options).format(items.map(String));

export const list = listing({});
export const choice = listing({ type: "disjunction" });
/** In English, with commas alone. */
export const series = listing({ style: "narrow" });

/** @param {string} text A user's text, isolated so that it cannot reorder the words around it. */
export const isolate = (text) =>
  language.dir || RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;

/** @param {string} text Such as a sum, or an address. */
export const leftToRight = (text) => (language.dir ? `\u2066${text}\u2069` : text);

/** @param {(string | number)[]} values In the order in which the dice lie. */
export const spaced = (values) => leftToRight(values.join(" "));
