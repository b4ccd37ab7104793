// Lumps in words: what a move did, and how a game ended.

import { namesOf } from "../../pieces/people.js";
import { words } from "../../words.js";
import { bestBefore, isNewBest } from "./personal-best.js";

const STANDINGS_SHOWN = 5;

/** @type {GamePages["tell"]} */
export function tell(event, names) {
  const { seat, move, values = [], scored } = event;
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
    newsOf(event, names),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** @type {GamePages["say"]} */
export function say(event, names) {
  const { seat, scored } = event;
  if (!scored) return "";
  return `${words.lumps.tell.scored(names[seat], scored.points, scored.total)} ${newsOf(event, names)}`.trim();
}

/**
 * What a scored turn means for the game, if anything.
 * @param {TableEvent} event
 * @param {string[]} names
 */
export function newsOf({ seat, scored, reached, out, tied, tied_for }, names) {
  const say = words.lumps.tell;
  const sentences = [
    reached && say.reached(names[seat], reached),
    scored?.again && say.again,
    out !== undefined && say.out(names[out]),
    tied && tied_for && say.tied[tied_for](tied.map((one) => names[one])),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** @type {GamePages["tellCorrection"]} */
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
    const knockout = view.events.at(-1)?.out;
    return {
      headline: words.result.wins(names[winner]),
      details: [
        knockout === undefined ? "" : lumps.tell.out(names[knockout]),
        finished,
        // A smaller table has every score on view already.
        others.length > 3 ? standings.join(" · ") : "",
      ].filter(Boolean),
    };
  }
  return solitaireVerdict(view, mine.length > 0, finished, outlook);
}

/**
 * @param {LumpsView} view
 * @param {boolean} isOwn
 * @param {string} finished
 * @param {Outlook | null} [outlook]
 */
function solitaireVerdict(view, isOwn, finished, outlook) {
  const { lumps } = words;
  const { grade, ungraded_by } = view.board;
  const before = bestBefore(view);
  const isBest = isOwn && isNewBest(view);
  // Nobody's best game is headed with the lowest grade.
  const isBestFirst = isBest && (!grade || grade === "novice");
  const odds = grade && outlook?.grade_odds?.[grade];
  const best = view.assisted ? lumps.assisted : isBest ? lumps.newBest : lumps.best(Number(before));
  return {
    headline: isBestFirst ? lumps.bestYet : grade ? lumps.grades[grade] : lumps.ungraded,
    details: [
      finished,
      odds ? lumps.gradeOdds[grade](odds) : "",
      grade ? "" : lumps.whyUngraded(ungraded_by.map((name) => words.options.each[name].label)),
      isOwn && !isBestFirst && !view.daily ? best : "",
    ].filter(Boolean),
  };
}
