// Lumps in words: what a move did, and how a game ended.

import { recall, remember } from "../../lib/storage.js";
import { namesOf } from "../../pieces/people.js";
import { words } from "../../words.js";

const STANDINGS_SHOWN = 5;

/** @type {GamePages["tell"]} */
export function tell({ seat, move, values = [], scored, out }, names) {
  const { tell: say, part } = words.lumps;
  const name = names[seat];
  const [verb] = move.split(" ");
  const why = scored?.parts.map((one) => `${part(one)} +${one.points}`) ?? [];
  const sentences = [
    verb === "roll" && say.threw(name, values),
    verb === "keep" && say.kept(name, values),
    verb === "clean-slate" && say.cleanSlate(name),
    verb === "desperation" && say.desperation(name),
    scored && say.scored(name, scored.points, why, scored.total),
    scored?.again && say.again,
    out !== undefined && say.out(names[out]),
  ];
  return sentences.filter(Boolean).join(" ");
}

/**
 * @param {LumpsView} view
 * @param {number[]} mine
 * @param {Outlook | null} [outlook]
 */
export function verdict(view, mine, outlook) {
  const { lumps } = words;
  const winner = Number(view.state.winner);
  const finished = lumps.finished(view.state.scores[winner], view.state.turns[winner]);
  if (view.seats.length > 1) {
    const names = namesOf(view.seats);
    const { scores } = view.state;
    const others = [...names.keys()]
      .filter((seat) => seat !== winner)
      .sort((one, other) => scores[other] - scores[one]);
    const standings = others
      .slice(0, STANDINGS_SHOWN)
      .map((seat) => `${names[seat]}\u00a0${scores[seat]}`);
    // A smaller table has every score on view already.
    return {
      headline: words.result.wins(names[winner]),
      details: others.length > 3 ? [finished, standings.join(" · ")] : [finished],
    };
  }
  const { grade } = view.board;
  const odds = grade && outlook?.grade_odds?.[grade];
  return {
    headline: grade ? lumps.grades[grade] : lumps.ungraded,
    details: [
      finished,
      odds ? lumps.gradeOdds(odds) : "",
      mine.length ? personalBest(view) : "",
    ].filter(Boolean),
  };
}

/** @typedef {{turns: number, game: string, before: number | null}} Best */

/**
 * Records the game if it is the best with these options. Seeing it again changes nothing, and a
 * correction is measured against the best before it.
 * @param {LumpsView} view
 */
function personalBest(view) {
  if (view.assisted) return words.lumps.assisted;
  // The ending makes no difference to solitaire. Typed scores do not compete with thrown ones.
  const name = `best:${JSON.stringify({ ...view.rules, ending: undefined, dice: view.dice })}`;
  const game = `${view.code} ${view.game_number}`;
  const [turns] = view.state.turns;
  const best = recall(name, /** @type {Best | null} */ (null));
  const before = best?.game === game ? best.before : (best?.turns ?? null);
  if (before === null || turns < before) {
    remember(name, { turns, game, before });
    return words.lumps.newBest;
  }
  if (best?.game === game) remember(name, { turns: before, game: "", before: null });
  return words.lumps.best(before);
}
