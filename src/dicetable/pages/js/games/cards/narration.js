// Dice & Cards in words.

import { leftToRight, series } from "../../i18n/formats.js";
import { messages, sentences } from "../../i18n/messages.js";
import { tellComingOrGoing } from "../../kit/entries.js";

/** @param {number} card */
export const rankName = (card) => messages.cards.rank({ card });

/** @param {number[]} hand */
export const handName = (hand) => series(hand.map(rankName)) || messages.cards.noCards;

/** @param {number[]} cards */
export const shedName = ([card, pair]) =>
  (pair ? messages.cards.shedPair : messages.cards.shed)({ card });

/** @type {(dice: number[], withTotal?: boolean) => string} */
export const sumOf = ([one, other], withTotal) =>
  leftToRight([one, "+", other, ...(withTotal ? ["=", one + other] : [])].join("\u00a0"));

/** The same whichever die was tapped first. @param {number[]} dice */
export const gistOfDice = (dice) => sumOf([...dice].sort().reverse());

/** @type {(name: string, cards: number[]) => string} The throw that would end the game. */
export function needs(name, [card, pair]) {
  const { tell } = messages.cards;
  return pair ? tell.needsDouble({ name, value: card }) : tell.needs({ name, total: card });
}

/** @type {GamePages["tell"]} */
export function tell(event, names) {
  const { move, throw: thrown, is_no_card = false } = event;
  if (!thrown) return tellComingOrGoing(event, names) || messages.cards.tell.dealt;
  if (move.startsWith("play")) return say(event, names);
  return sentences(
    messages.cards.tell.threw({ name: names[thrown.roller], sum: sumOf(thrown.dice, true) }),
    say(event, names) || outcome(thrown, is_no_card, names),
  );
}

/** @type {GamePages["say"]} */
export function say({ throw: thrown, last_card }, names) {
  if (!thrown?.shed.length) return "";
  return sentences(
    outcome(thrown, false, names),
    last_card && messages.cards.tell.lastCard,
    last_card && needs(names[Number(thrown.seat)], [last_card]),
  );
}

/** @type {GamePages["tellCorrection"]} */
export function tellCorrection(was, now, names) {
  const say = messages.cards.tell;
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
  const say = messages.cards.tell;
  if (seat === null) return isNoCard ? say.seven : say.nobody;
  const name = names[seat];
  return card ? (pair ? say.shedPair : say.shed)({ name, card }) : say.chooses({ name });
}
