import { words } from "../../words.js";

/** @type {GamePages["tell"]} */
export function tell({ move, throw: thrown, offered = [] }, names) {
  const say = words.cards.tell;
  if (!thrown) return say.dealt;
  if (move.startsWith("play")) return say.shed(names[Number(thrown.seat)], thrown.shed);
  return `${say.threw(names[thrown.roller], thrown.dice)} ${outcome(thrown, offered, names)}`;
}

/**
 * @param {Throw} thrown
 * @param {number[]} offered A total that is no card never leaves the roller.
 * @param {string[]} names
 */
export function outcome({ seat, shed }, offered, names) {
  const say = words.cards.tell;
  if (seat === null) return offered.length === 1 ? say.seven : say.nobody;
  return shed.length ? say.shed(names[seat], shed) : say.chooses(names[seat]);
}
