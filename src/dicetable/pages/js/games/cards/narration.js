import { words } from "../../words.js";

/** @type {GamePages["tell"]} */
export function tell({ move, throw: thrown, is_no_card = false }, names) {
  const say = words.cards.tell;
  if (!thrown) return say.dealt;
  if (move.startsWith("play")) return say.shed(names[Number(thrown.seat)], thrown.shed);
  return `${say.threw(names[thrown.roller], thrown.dice)} ${outcome(thrown, is_no_card, names)}`;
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
