// The rules of Lumps, as the How to play page tells them.

import { choice } from "../../i18n/formats.js";
import { messages, sentences } from "../../i18n/messages.js";

export { illustrations } from "./illustrations.js";

/** @type {HowToPlay["sections"]} */
export function sections(rules, players) {
  const { dice, first, second, third, scoring, bonuses, endings, extras } = messages.how.lumps;
  const [goal, slates] = [{ target: Number(rules.target) }, Number(rules.clean_slates)];
  const [run, alike] = /** @type {number[][]} */ ([rules.bonus_run, rules.bonus_kind]);
  const [isGeneral, isAlone] = [players === null, players === 1];
  const endsBy = (/** @type {string} */ way) => isGeneral || (rules.ending === way && !isAlone);
  const aim = rules.ending === "first" || isAlone ? dice.race : dice.rounds;
  return {
    dice: [dice.title, sentences(aim(goal), dice.kinds)],
    first: [first.title, first.text],
    second: [second.title, rules.second_keep === "two_more" ? second.twoMore : second.sixInAll],
    third: [third.title, third.text],
    scoring: [scoring.title, scoring.text],
    bonuses: [
      bonuses.title,
      run.some(Boolean) && bonuses.run({ points: choice(run) }),
      alike.some(Boolean) && bonuses.alike({ points: choice(alike) }),
      rules.bonus_parity !== 0 && bonuses.parity({ points: Number(rules.bonus_parity) }),
    ],
    endings: [
      isGeneral ? endings.generalTitle : endings.title,
      endsBy("elimination") && endings.knockout(goal),
      endsBy("equal_turns") && endings.equalTurns(goal),
      (isGeneral || isAlone) && endings.alone(goal),
    ],
    extras: [
      isGeneral ? extras.generalTitle : extras.title,
      (isGeneral || rules.roll_again === true) && extras.rollAgain,
      (isGeneral || slates > 0) && extras.cleanSlate({ times: slates }),
      (isGeneral || rules.desperation !== "off") &&
        extras.desperation({ when: String(rules.desperation) }),
    ],
    rulings: [messages.how.whoseRules, messages.how.lumps.rulings],
  };
}
