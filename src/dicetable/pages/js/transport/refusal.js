// A request that was turned down, in the page's own words.

import { SENTENCES } from "../generated/refusals.js";
import { words } from "../words.js";

export class Refusal extends Error {
  /** @param {Api.Refusal} reply */
  constructor({ error, view }) {
    super(wording(error));
    this.code = error.code;
    this.details = error;
    this.view = /** @type {View | undefined} */ (view);
  }

  /**
   * One that the page comes to by itself.
   * @param {string} reason It serves as the code too.
   * @param {Record<string, unknown>} [params]
   */
  static of(reason, params = {}) {
    return new Refusal({ error: { code: reason, reason, params, message: words.sorry } });
  }
}

/**
 * @param {unknown} error
 * @param {string} code
 * @returns {error is Refusal}
 */
export function isRefusal(error, code) {
  return error instanceof Refusal && error.code === code;
}

/** @param {unknown} error Whether the same request may well work in a moment. */
export function isPassing(error) {
  const codes = ["unreachable", "storage_unavailable", "slow_down", "engine_stopped"];
  return (
    error instanceof Refusal &&
    codes.includes(error.code) &&
    error.details.reason !== "table_damaged"
  );
}

/** @param {Api.Problem} problem Its `message` is only for a reason that a newer server has. */
function wording({ code, reason, params, message, position }) {
  const template =
    words.refusals[`${code} ${reason}`] ?? words.refusals[reason] ?? Reflect.get(SENTENCES, reason);
  if (!template) return message;
  const sentence = fillIn(template, params);
  return position ? words.inRecord(position, quoted(params.move), sentence) : sentence;
}

/**
 * The placeholders are those of `refusals/catalogue.py`; and `title`, for a game's name.
 * @param {string} template
 * @param {Record<string, any>} params
 */
export function fillIn(template, params) {
  return template.replace(/{{|}}|{(\w+)(?::([^}]*))?}/g, (found, name, style = "") => {
    if (!name) return found[0];
    const value = params[name];
    if (style.includes("|")) return style.split("|")[value === 1 ? 0 : 1];
    return (STYLES[style] ?? String)(value);
  });
}

/** @param {unknown} value */
function quoted(value) {
  if (value === null || typeof value === "boolean") return String(value);
  if (typeof value === "object")
    return Array.isArray(value) ? words.given.list : words.given.object;
  return words.quote(String(value));
}

/** @type {Record<string, (value: any) => string>} */
const STYLES = {
  quoted,
  and: words.list,
  or: words.choice,
  choices: (items) => words.choice(items.map(quoted)),
  spaced: (items) => items.join(" "),
  ",": (number) => number.toLocaleString(words.language),
  title: (game) => words.games[game].title,
};
