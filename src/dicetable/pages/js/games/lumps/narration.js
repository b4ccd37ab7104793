// Lumps in words: what a move did, and how a game ended.

import { namesOf } from "../../pieces/people.js";
import { words } from "../../words.js";
import { bestBefore } from "./personal-best.js";

const STANDINGS_SHOWN = 5;

/** @type {GamePages["tell"]} */
export function tell({ seat, move, values = [], scored, out }, names) {
  const { tell: say, part, partPoints } = words.lumps;
  const name = names[seat];
  const [verb] = move.split(" ");
  const why = scored?.parts.map((one) => partPoints(part(one), String(one.points))) ?? [];
  const sentences = [
    verb === "roll" && say.threw(name, values),
    verb === "keep" && (values.length ? say.kept(name, values) : say.keptNone(name)),
    verb === "clean-slate" && say.cleanSlate(name),
    verb === "desperation" && say.desperation(name),
    scored && (why.length ? say.scoredFor : say.scored)(name, scored.points, scored.total, why),
    scored?.again && say.again,
    out !== undefined && say.out(names[out]),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** @type {NonNullable<GamePages["tellCorrection"]>} */
export function tellCorrection(was, now, names) {
  const [before, after] = [was, now].map(({ scored }) => Number(scored?.points));
  return words.lumps.tell.corrected(names[was.seat], before, after);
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

/** @param {LumpsView} view */
function personalBest(view) {
  if (view.assisted) return words.lumps.assisted;
  const before = bestBefore(view);
  return before === null || view.state.turns[0] < before
    ? words.lumps.newBest
    : words.lumps.best(before);
}
