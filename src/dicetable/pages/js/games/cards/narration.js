import { words } from "../../words.js";

/** @type {GamePages["tell"]} */
export function tell({ move, throw: thrown }, names) {
  const say = words.cards.tell;
  if (!thrown) return say.dealt;
  if (move.startsWith("play")) return say.shed(names[Number(thrown.seat)], thrown.shed);
  return `${say.threw(names[thrown.roller], thrown.dice)} ${outcome(thrown, names)}`;
}

/**
 * @param {Throw} thrown
 * @param {string[]} names
 */
export function outcome({ dice, seat, shed }, names) {
  const say = words.cards.tell;
  if (seat === null) return dice[0] + dice[1] === 7 ? say.seven : say.nobody;
  return shed.length ? say.shed(names[seat], shed) : say.chooses(names[seat]);
}
