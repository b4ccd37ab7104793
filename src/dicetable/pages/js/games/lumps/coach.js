// A choice as a small picture, and the solver's reasons for it.

import { h } from "../../lib/dom.js";
import { die } from "../../pieces/dice.js";
import { words } from "../../words.js";
import { drawSpreads } from "./spreads.js";
import { diceOf } from "./tray.js";

// Averages nearer than this read as the same.
const SAME_POINTS = 0.05;

/** @typedef {Required<Api.Valued>} Explained */

/** @type {GameCoach} */
export const coach = {
  drawMove,
  reasons(view, ...choices) {
    const [best, other, isOwn] = /** @type {[Explained, Explained?, boolean?]} */ (choices);
    const { why } = words;
    const otherName = isOwn ? why.yours : why.nextBest;
    const said = [
      `${why.best(titleOf(view, best.move))} ${aimOf(best)}`,
      other && `${otherName(titleOf(view, other.move))} ${aimOf(other)} ${against(best, other)}`,
      best.reach &&
        why.reach(
          best.reach.points,
          percent(best.reach.chance),
          other && percent(other.reach.chance),
        ),
    ];
    return [
      said.map((sentence) => sentence && h("p", null, sentence)),
      other &&
        drawSpreads([best, other], [why.bestSpread, isOwn ? why.yourSpread : why.nextSpread]),
    ];
  },
};

const percent = (/** @type {number} */ chance) => words.coach.chance(chance, 0);

/** @type {(view: LumpsView, move: string) => string} */
function titleOf({ state, board }, move) {
  const { lumps } = words;
  const [verb, ...letters] = move.split(" ");
  if (verb === "stand") return lumps.stand(board.so_far.points);
  if (verb !== "keep") return verb === "desperation" ? lumps.desperation : lumps.cleanSlate;
  const kept = diceOf(board.faces, state.dice).filter(({ letter }) => letters.includes(letter));
  const values = kept.map(({ value }) => Number(value)).sort((one, other) => one - other);
  return values.length ? words.why.keep(values) : lumps.keepNoMore;
}

/** @param {Explained} option */
function aimOf({ aim, outcomes, average, low, held }) {
  const { why } = words;
  if (!aim) return Object.keys(outcomes).length > 1 ? why.averages(average) : why.sure(low);
  const going = why.aims[aim.kind](
    percent(aim.chance),
    aim.kind === "group" ? aim.value : aim.count,
  );
  return held ? `${why.holds(held)} ${going}` : going;
}

/** @type {(best: Explained, other: Explained) => string} */
function against(best, other) {
  const { why } = words;
  const [gap, isSafer] = [other.average - best.average, other.low > best.low];
  if (Math.abs(gap) < SAME_POINTS) return isSafer ? why.saferAndSame : why.same;
  if (gap > 0) return why.more(gap);
  return (isSafer ? why.saferButLess : why.less)(-gap);
}

/**
 * @param {LumpsView} view
 * @param {string} move
 */
function drawMove(view, move) {
  const { state, board } = view;
  const { lumps } = words;
  const [verb, ...letters] = move.split(" ");
  if (verb !== "keep") return h("span.drawn-move", null, titleOf(view, move));
  /** @param {string[]} some */
  const dice = (some) =>
    diceOf(board.faces, state.dice)
      .filter(({ letter }) => some.includes(letter))
      .sort((one, other) => Number(other.value) - Number(one.value));
  /** @param {string[]} some */
  const drawn = (some) => dice(some).map(({ faces, value }) => die(faces, value));
  const named = dice(letters).map(({ faces, value }) => lumps.valueOnDie(Number(value), faces));
  const label = named.length ? lumps.keepThese(named) : lumps.keepNoMore;
  return h(
    "span.drawn-move",
    { role: "img", "aria-label": label },
    state.kept.length > 0
      ? [h("span.kept-before", null, drawn(state.kept)), "+"]
      : h("small", null, lumps.keep),
    letters.length ? drawn(letters) : label,
  );
}
