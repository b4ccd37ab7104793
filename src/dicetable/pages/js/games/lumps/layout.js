// Laying dice out so that those which score together sit together, with the score beneath.

import { around, h } from "../../lib/dom.js";
import { die } from "../../pieces/dice.js";
import { words } from "../../words.js";

export const LETTERS = [..."abcdefgh"];
const LONGEST_ROW = 6;

/** @typedef {{letter: string, faces: number, value: number | null}} Die */

/**
 * @param {number[]} faces
 * @param {(number | null)[]} values In letter order.
 * @returns {Die[]}
 */
export function diceOf(faces, values) {
  return LETTERS.map((letter, place) => ({ letter, faces: faces[place], value: values[place] }));
}

/** @param {Die} one */
export function plainDie({ letter, faces, value }) {
  const label = faces
    ? words.lumps.die(letter, faces, value)
    : String(value ?? words.lumps.unthrown);
  return h(
    "span.place",
    { key: `die-${letter}`, "data-piece": `die-${letter}`, role: "img", "aria-label": label },
    die(faces, value),
  );
}

/**
 * @param {Die[]} dice
 * @param {Part[]} parts A run among them keeps its dice in one row.
 * @param {(one: Die) => Child} [draw]
 */
export function clusters(dice, parts, draw = plainDie) {
  const run = parts.find(({ kind }) => kind === "run");
  /** @type {Map<number, Die[]>} */
  const groups = new Map();
  for (const one of [...dice].sort((a, b) => Number(a.value) - Number(b.value))) {
    const value = Number(one.value);
    const together = run && value >= run.value && value < run.value + run.count ? run.value : value;
    groups.set(together, [...(groups.get(together) ?? []), one]);
  }
  const sorted = [...groups].sort(
    ([value, group], [otherValue, other]) => other.length - group.length || otherValue - value,
  );
  // A lone die fills up a row of three, so that eight dice make two rows of four.
  const lone = sorted.findIndex(([, group]) => group.length === 1);
  if (dice.length === LETTERS.length && sorted[0][1].length === 3 && lone > 0)
    sorted.splice(1, 0, ...sorted.splice(lone, 1));
  return sorted.map(([value, group]) =>
    h(
      "div.cluster",
      {
        key: `cluster-${value}`,
        classes: { match: group.length > 1 },
        style: { "--dice": group.length > LONGEST_ROW ? 1 : group.length },
      },
      group.map(draw),
    ),
  );
}

/**
 * @param {(points: string) => string} sentence
 * @param {Score} score
 * @param {string} [otherwise] Said when it has no parts.
 */
export function scoreLine(sentence, { points, parts }, otherwise = words.lumps.nothing) {
  const reasons = parts.map((part) =>
    h("li", null, words.lumps.part(part), " ", h("b", null, `+${part.points}`)),
  );
  return h(
    "div.score-line",
    null,
    h("p.sum", null, around(sentence, h("b.points", null, points))),
    h("ul.parts", null, reasons.length ? reasons : h("li.none", null, otherwise)),
  );
}

/**
 * @param {LumpsView} view
 * @param {Api.ScoredTurn} turn
 * @param {string} name
 * @param {boolean} isByHand Dice that were typed in as a set are not known by kind.
 */
export function scoredTurn({ board }, turn, name, isByHand) {
  const faces = isByHand ? board.faces.map(() => 0) : board.faces;
  return [
    turn.dice && h("div.tray.scored", null, clusters(diceOf(faces, turn.dice), turn.parts)),
    scoreLine(
      (points) => words.lumps.scored(name, points),
      turn,
      turn.dice ? words.lumps.nothing : words.lumps.pointsOnly,
    ),
  ];
}
