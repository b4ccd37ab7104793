// Each name's fewest turns in solitaire on this device, for each set of options.

import { gameOf } from "../../kit/moment.js";
import { nameKey } from "../../platform/profiles.js";
import { load, save } from "../../platform/storage.js";

/** @typedef {{turns: number, game: string, before: number | null}} Best */

/**
 * The ending makes no difference to solitaire. Typed scores do not compete with thrown ones.
 * @param {LumpsView} view
 */
function keyOf({ rules, dice, seats }) {
  return `best:${JSON.stringify({ ...rules, ending: undefined, dice })} ${nameKey(seats[0].name)}`;
}

/** @type {(view: LumpsView) => Best | null} */
const stored = (view) => load(keyOf(view), null);

/**
 * The turns to beat. A game is never measured against itself, even once it is corrected.
 * @param {LumpsView} view
 */
export function bestBefore(view) {
  const best = stored(view);
  return best?.game === gameOf(view) ? best.before : (best?.turns ?? null);
}

/** @param {LumpsView} view */
export function isNewBest(view) {
  if (view.daily) return stored(view)?.game === gameOf(view);
  return !view.assisted && view.state.turns[0] < (bestBefore(view) ?? Infinity);
}

/**
 * Seeing a game again changes nothing.
 * @param {LumpsView} view
 * @param {number[]} mine
 * @param {boolean} [isFirstTry] A daily game waits for the book to say that it is not practice.
 */
export function saveBest(view, mine, isFirstTry = false) {
  if (view.seats.length !== 1 || !mine.length || (view.daily && !isFirstTry)) return;
  if (view.status !== "finished" || view.ended || view.assisted) return;
  const [[turns], game, before] = [view.state.turns, gameOf(view), bestBefore(view)];
  if (before === null || turns < before) save(keyOf(view), { turns, game, before });
  else if (stored(view)?.game === game)
    save(keyOf(view), { turns: before, game: "", before: null });
}
