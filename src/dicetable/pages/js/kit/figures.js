// The solver's figures in plain words.

import { Decimal, percent } from "../i18n/formats.js";
import { messages } from "../i18n/messages.js";

const MOST_DIGITS = 2;

/**
 * Only a certainty reads 0% or 100%.
 * @param {number} value
 * @param {{digits?: number, isRough?: boolean}} [how]
 */
export function chanceOf(value, { digits = 0, isRough = false } = {}) {
  const { under, over, about } = messages.coach;
  const step = 10 ** -digits / 100;
  if (value > 0 && value < step / 2) return under({ chance: percent(step, digits) });
  if (value < 1 && value >= 1 - step / 2) return over({ chance: percent(1 - step, digits) });
  const chance = percent(Math.abs(value), digits);
  return isRough ? about({ chance }) : chance;
}

/** @type {(value: number, extra?: number) => Decimal} */
export const turnsOf = (value, extra = 0) => new Decimal(value, extra + 1);

/**
 * Side by side, figures have as many digits as it takes to tell them apart.
 * @template T
 * @param {number[]} values
 * @param {(value: number, extra: number) => T} write
 */
function toldApart(values, write) {
  const distinct = (/** @type {number} */ extra) =>
    new Set(values.map((value) => String(write(value, extra)))).size;
  let extra = 0;
  while (distinct(extra) < distinct(MOST_DIGITS)) extra += 1;
  return (/** @type {number} */ value) => write(value, extra);
}

/**
 * @param {string} goal
 * @param {number[]} values Of the moves that are compared.
 * @returns {{worth(value: number): string, verdict(best: number, own?: number, isWorse?: boolean): string}}
 */
export function comparing(goal, values) {
  const { win, solitaire } = messages.coach;
  const turns = toldApart(values, turnsOf);
  return {
    worth: (value) =>
      goal === "win"
        ? win.worth({ chance: chanceOf(value) })
        : solitaire.worth({ turns: turns(value) }),
    verdict(best, own, isWorse) {
      if (goal === "win" && isWorse && chanceOf(best) === chanceOf(Number(own)))
        return win.close({ best: chanceOf(best) });
      const kind = own === undefined ? "best" : isWorse ? "against" : "alreadyBest";
      return goal === "win"
        ? win[kind]({ best: chanceOf(best), own: chanceOf(own ?? best) })
        : solitaire[kind]({ best: turns(best), own: turns(own ?? best) });
    },
  };
}

/** @param {{exact: boolean, margin?: number | null}} reckoning */
export function certainty({ exact, margin }) {
  const { coach } = messages;
  if (exact) return coach.exact;
  return margin ? coach.simulated({ margin: chanceOf(margin, { digits: 1 }) }) : coach.estimated;
}

/** @param {number} mark Only perfect play reads 100. */
export const wholeMark = (mark) => Math.floor(mark + 1e-9);

/** @param {number} mark */
export const accuracyOf = (mark) => messages.review.accuracy({ mark: wholeMark(mark) });
