// A choice as a small picture, and the solver's reasons for it.

import { Decimal, series, spaced } from "../../i18n/formats.js";
import { messages, sentences } from "../../i18n/messages.js";
import { die } from "../../kit/dice.js";
import { chanceOf } from "../../kit/figures.js";
import { h } from "../../ui/dom.js";
import { drawSpreads } from "./spreads.js";
import { diceOf } from "./tray.js";

// A worse choice must average this many more points before the hint mentions them.
const SMALL_GAP = 0.5;

/** @typedef {Required<Api.Valued>} Explained */

/** @type {GameCoach} */
export const coach = {
  drawMove,
  drawThrow(view) {
    const thrown = keptBy(view, view.board.free.join(" "));
    const label = series(thrown.map(messages.lumps.valueOnDie));
    return h("span.drawn-move", { role: "img", "aria-label": label }, besideKept(view, thrown));
  },
  inShort(_, { move, aim, outcomes = {} }) {
    const { short } = messages.why;
    if (!move.startsWith("keep")) return short.other;
    if (Object.keys(outcomes).length === 1) return short.all;
    if (aim?.kind === "group") return short.group({ value: Number(aim.value) });
    return short[aim?.kind ?? "plain"];
  },
  reasons(view, ...choices) {
    const [best, other, isOwn] = /** @type {[Explained, Explained?, boolean?]} */ (choices);
    const { why } = messages;
    return [
      paragraphs(view, best, other, isOwn).map((sentence) => h("p", null, sentence)),
      other &&
        drawSpreads([best, other], [why.bestSpread, isOwn ? why.yourSpread : why.nextSpread]),
    ];
  },
};

/** @type {(view: LumpsView, best: Explained, other?: Explained, isOwn?: boolean) => string[]} */
export function paragraphs(view, best, other, isOwn) {
  const { why } = messages;
  const aim = other ? other.best_aim : best.aim;
  const said = [
    sentences(why.best({ move: titleOf(view, best.move, other?.move) }), aimOf(best, aim)),
  ];
  if (other) {
    const title = (isOwn ? why.yours : why.nextBest)({
      move: titleOf(view, other.move, best.move),
    });
    said.push(sentences(title, aimOf(other, other.aim), against(best, other)));
  }
  if (best.reach) {
    const reach = { points: best.reach.points, best: chanceOf(best.reach.chance) };
    said.push(
      other
        ? why.reachAgainst({ ...reach, other: chanceOf(other.reach.chance) })
        : why.reach(reach),
    );
  }
  return said;
}

/** Lowest first. @type {(view: LumpsView, move: string) => {faces: number, value: number}[]} */
const keptBy = ({ state, board }, move) =>
  diceOf(board.faces, state.dice)
    .filter(({ letter }) => move.split(" ").includes(letter))
    .map(({ faces, value }) => ({ faces, value: Number(value) }))
    .sort((one, other) => one.value - other.value);

/**
 * Names a keep by its values, and also by its dice if the rival keep has the same values.
 * @type {(view: LumpsView, move: string, rival?: string) => string}
 */
function titleOf(view, move, rival = move) {
  const { lumps } = messages;
  const [verb] = move.split(" ");
  if (verb === "stand") return lumps.stand(view.board.so_far);
  if (verb !== "keep") return verb === "desperation" ? lumps.desperation : lumps.cleanSlate;
  const [own, theirs] = [keptBy(view, move), keptBy(view, rival)];
  const [values, theirValues] = [own, theirs].map((dice) => dice.map(({ value }) => value));
  if (!values.length) return lumps.keepNoMore;
  const [apart, shared] = [own, theirs].map((dice) => dice.map(lumps.valueOnDie));
  for (const one of shared) if (apart.includes(one)) apart.splice(apart.indexOf(one), 1);
  const isAlike = String(values) === String(theirValues) && apart.length > 0;
  return (isAlike ? messages.why.keepDice : messages.why.keep)({
    values: spaced(values),
    dice: series(apart),
  });
}

/** @type {(option: Explained, aim: Api.Aim | null) => string} */
function aimOf({ outcomes, average, low, held }, aim) {
  const { why } = messages;
  if (Object.keys(outcomes).length === 1) return why.sure({ points: low });
  const kind = aim?.kind === "run" && aim.count ? "longRun" : aim?.kind;
  return sentences(
    held && why.holds({ points: held }),
    aim && kind
      ? why.aims[kind]({ ...aim, chance: chanceOf(aim.chance) })
      : why.averages({ points: new Decimal(average, 1) }),
  );
}

/** @type {(best: Explained, other: Explained) => string} */
function against(best, other) {
  const { why } = messages;
  const shown = (/** @type {number} */ points) => Number(points.toFixed(1));
  const [gap, isSafer] = [shown(shown(other.average) - shown(best.average)), other.low > best.low];
  if (gap >= 0 && gap < SMALL_GAP) return isSafer ? why.saferAndSame : why.same;
  const sentence = gap > 0 ? why.more : isSafer ? why.saferButLess : why.less;
  return sentence({ points: new Decimal(Math.abs(gap), 1) });
}

/**
 * @param {LumpsView} view
 * @param {string} move
 */
function drawMove(view, move) {
  const { lumps } = messages;
  if (!move.startsWith("keep")) return h("span.drawn-move", null, titleOf(view, move));
  const chosen = keptBy(view, move);
  const named = series(chosen.map(lumps.valueOnDie));
  const label = named ? lumps.keepThese({ dice: named }) : lumps.keepNoMore;
  return h(
    "span.drawn-move",
    { role: "img", "aria-label": label },
    !view.state.kept.length && h("small", null, lumps.keep),
    besideKept(view, chosen),
    !chosen.length && label,
  );
}

/** @type {(view: LumpsView, dice: {faces: number, value: number}[]) => Child} */
function besideKept(view, dice) {
  const drawn = (/** @type {typeof dice} */ some) =>
    some.map(({ faces, value }) => die(faces, value));
  const before = drawn(keptBy(view, view.state.kept.join(" ")));
  const kept = before.length > 0 && [h("span.kept-before", null, before), "+"];
  return h("span.kept-dice", null, kept, drawn(dice));
}
