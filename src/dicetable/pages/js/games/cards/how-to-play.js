// The rules of Dice & Cards, as the How to play page tells them.

import { messages } from "../../i18n/messages.js";

export { illustrations } from "./illustrations.js";

/** @type {HowToPlay["sections"]} */
export function sections(rules) {
  const { deal, shed, pass, seven, doubles, rulings } = messages.how.cards;
  const passed = rules.passed_doubles === "both" ? doubles.passedBoth : doubles.passedTotal;
  return {
    deal: [deal.title({ count: Number(rules.hand_size) }), deal.text],
    shed: [shed.title, shed.text],
    pass: [pass.title, pass.text],
    seven: [seven.title, seven.text],
    doubles: [doubles.title, doubles.text, passed],
    rulings: [messages.how.whoseRules, rulings],
  };
}
