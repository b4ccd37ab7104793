// Dice & Cards in words.

import { leftToRight, series } from "../../language/formats.js";
import { sentences, words } from "../../words.js";

/** @param {number} card */
export const rankName = (card) => words.cards.rank({ card });

/** @param {number[]} hand */
export const handName = (hand) => series(hand.map(rankName)) || words.cards.noCards;

/** @param {number[]} cards */
export const shedName = ([card, pair]) =>
  (pair ? words.cards.shedPair : words.cards.shed)({ card });

/** @type {(dice: number[], withTotal?: boolean) => string} */
export const sumOf = ([one, other], withTotal) =>
  leftToRight([one, "+", other, ...(withTotal ? ["=", one + other] : [])].join("\u00a0"));

/** @type {(name: string, cards: number[]) => string} The throw that would end the game. */
export function needs(name, [card, pair]) {
  const { tell } = words.cards;
  return pair ? tell.needsDouble({ name, value: card }) : tell.needs({ name, total: card });
}

/** @type {GamePages["tell"]} */
export function tell(event, names) {
  const { move, throw: thrown, is_no_card = false } = event;
  if (!thrown) return words.cards.tell.dealt;
  if (move.startsWith("play")) return say(event, names);
  return sentences(
    words.cards.tell.threw({ name: names[thrown.roller], sum: sumOf(thrown.dice, true) }),
    say(event, names) || outcome(thrown, is_no_card, names),
  );
}

/** @type {GamePages["say"]} */
export function say({ throw: thrown, last_card }, names) {
  if (!thrown?.shed.length) return "";
  return sentences(
    outcome(thrown, false, names),
    last_card && words.cards.tell.lastCard,
    last_card && needs(names[Number(thrown.seat)], [last_card]),
  );
}

/** @type {GamePages["tellCorrection"]} */
export function tellCorrection(was, now, names) {
  const say = words.cards.tell;
  if (!was.throw || !now.throw) return say.dealCorrected;
  if (now.choices) return say.choiceCorrected({ told: tell(now, names) });
  const name = names[was.throw.roller];
  return say.corrected({ name, was: sumOf(was.throw.dice), now: sumOf(now.throw.dice) });
}

/**
 * @param {Throw} thrown
 * @param {boolean} isNoCard
 * @param {string[]} names
 */
export function outcome({ seat, shed: [card, pair] }, isNoCard, names) {
  const say = words.cards.tell;
  if (seat === null) return isNoCard ? say.seven : say.nobody;
  const name = names[seat];
  return card ? (pair ? say.shedPair : say.shed)({ name, card }) : say.chooses({ name });
}
