// The pictures on the How to play page.

import { choice, series } from "../../i18n/formats.js";
import { messages } from "../../i18n/messages.js";
import { card } from "../../kit/cards.js";
import { spottedDie } from "../../kit/dice.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { handName, shedName } from "./narration.js";

/** @type {(label: string, ...pieces: Child[]) => Child} */
const picture = (label, ...pieces) =>
  h("div.line-up", { role: "img", "aria-label": label }, pieces);

/** @type {(dice: number[], ...ways: number[][]) => Child} */
function throwShedding(dice, ...ways) {
  const values = series(dice);
  const label = ways.length
    ? messages.how.shedding({ values, choices: choice(ways.map(shedName)) })
    : messages.how.dice({ values });
  const cards = ways.map((way, place) => [
    place > 0 && h("span", null, messages.how.or),
    way.map((rank, suit) => card(rank, suit + place)),
  ]);
  return picture(label, dice.map(spottedDie), ways.length > 0 && icon("forward"), cards);
}

/** @param {RuleValues} rules */
export function illustrations(rules) {
  const hand = [2, 3, 4, 5, 6, 8, 9, 10, 11, 12].slice(-Number(rules.hand_size));
  const fan = hand.map((rank) => h("span.held", null, card(rank, rank % 4)));
  return {
    deal: h("div.fan", { role: "img", "aria-label": handName(hand) }, fan),
    shed: throwShedding([3, 6], [9]),
    pass: throwShedding([5, 6], [11]),
    seven: throwShedding([3, 4]),
    doubles: throwShedding([5, 5], [10], [5, 5]),
  };
}
