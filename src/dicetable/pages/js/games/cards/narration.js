import { words } from "../../words.js";

/** @type {GamePages["tell"]} */
export function tell({ move, throw: thrown, is_no_card = false }, names) {
  const say = words.cards.tell;
  if (!thrown) return say.dealt;
  if (move.startsWith("play")) return say.shed(names[Number(thrown.seat)], thrown.shed);
  return `${say.threw(names[thrown.roller], thrown.dice)} ${outcome(thrown, is_no_card, names)}`;
}

/** @type {GamePages["tellCorrection"]} */
export function tellCorrection(was, now, names) {
  const say = words.cards.tell;
  if (!was.throw || !now.throw) return say.dealCorrected;
  if (now.choices) return say.choiceCorrected(tell(now, names));
  return say.corrected(names[was.throw.roller], was.throw.dice, now.throw.dice);
}

/**
 * @param {Throw} thrown
 * @param {boolean} isNoCard
 * @param {string[]} names
 */
export function outcome({ seat, shed }, isNoCard, names) {
  const say = words.cards.tell;
  if (seat === null) return isNoCard ? say.seven : say.nobody;
  return shed.length ? say.shed(names[seat], shed) : say.chooses(names[seat]);
}
