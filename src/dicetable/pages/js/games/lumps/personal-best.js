// This device's fewest turns in solitaire, for each set of options.

import { recall, remember } from "../../lib/storage.js";

/** @typedef {{turns: number, game: string, before: number | null}} Best */

/**
 * The ending makes no difference to solitaire. Typed scores do not compete with thrown ones.
 * @param {LumpsView} view
 */
function keyOf({ rules, dice }) {
  return `best:${JSON.stringify({ ...rules, ending: undefined, dice })}`;
}

/** @type {(view: LumpsView) => string} */
const gameOf = (view) => `${view.code} ${view.game_number}`;
/** @type {(view: LumpsView) => Best | null} */
const stored = (view) => recall(keyOf(view), null);

/**
 * The turns to beat. A game is never measured against itself, even once it is corrected.
 * @param {LumpsView} view
 */
export function bestBefore(view) {
  const best = stored(view);
  return best?.game === gameOf(view) ? best.before : (best?.turns ?? null);
}

/**
 * Seeing a game again changes nothing.
 * @param {LumpsView} view
 * @param {number[]} mine
 */
export function saveBest(view, mine) {
  const isOwnSolitaire = view.seats.length === 1 && mine.length > 0;
  if (!isOwnSolitaire || view.status !== "finished" || view.ended || view.assisted) return;
  const [[turns], game, before] = [view.state.turns, gameOf(view), bestBefore(view)];
  if (before === null || turns < before) remember(keyOf(view), { turns, game, before });
  else if (stored(view)?.game === game)
    remember(keyOf(view), { turns: before, game: "", before: null });
}
