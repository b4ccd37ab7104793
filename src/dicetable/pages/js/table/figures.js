// The solver's figures in plain words.

import { words } from "../words.js";

const MOST_DIGITS = 2;

/**
 * @param {string} goal
 * @param {number[]} values Shown side by side, so with as many digits as it takes to tell them apart.
 * @returns {(value: number) => string}
 */
export function figureFor(goal, values = []) {
  const isChance = goal === "win";
  /** @type {(value: number, extra: number) => string} */
  const figure = (value, extra) =>
    isChance ? words.coach.chance(value, extra) : words.coach.turns(value, extra + 1);
  const distinct = new Set(values.map((value) => figure(value, MOST_DIGITS))).size;
  let extra = 0;
  while (new Set(values.map((value) => figure(value, extra))).size < distinct) extra += 1;
  return (value) => figure(value, extra);
}

/** @param {{exact: boolean, margin?: number | null}} reckoning */
export function certainty({ exact, margin }) {
  if (exact) return words.coach.exact;
  return margin ? words.coach.simulated(words.coach.chance(margin, 1)) : words.coach.estimated;
}
