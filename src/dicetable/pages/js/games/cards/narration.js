import { words } from "../../words.js";

/** @type {GamePages["tell"]} */
export function tell(event, names) {
  const { move, throw: thrown, is_no_card = false } = event;
  if (!thrown) return words.cards.tell.dealt;
  if (move.startsWith("play")) return say(event, names);
  const what = say(event, names) || outcome(thrown, is_no_card, names);
  return `${words.cards.tell.threw(names[thrown.roller], thrown.dice)} ${what}`;
}

/** @type {GamePages["say"]} */
export function say({ throw: thrown, last_card }, names) {
  if (!thrown?.shed.length) return "";
  const { shed, lastCard, needs } = words.cards.tell;
  const name = names[Number(thrown.seat)];
  return [shed(name, thrown.shed), last_card && `${lastCard} ${needs(name, [last_card])}`]
    .filter(Boolean)
    .join(" ");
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
