// "I do the sums" in Dice & Cards: what do the dice make?

import { series } from "../../i18n/formats.js";
import { messages } from "../../i18n/messages.js";
import { answerButtons, answersFor } from "../../kit/answers.js";
import { spottedDie } from "../../kit/dice.js";
import { h } from "../../ui/dom.js";

/** @typedef {import("../../kit/sums.js").Sums} Sums */

/**
 * @param {Sums} sums
 * @param {TableEvent} event A throw.
 * @param {number} seat Its roller, or whoever it was passed to.
 */
export function askAbout(sums, { position, throw: thrown }, seat) {
  const { dice, roller } = /** @type {Throw} */ (thrown);
  const [one, other] = dice;
  const steps = Array.from({ length: other }, (_, step) => one + step + 1);
  return sums.ask({
    seat,
    position,
    right: one + other,
    answers: answersFor(one + other, [], position + one),
    prompt: () => (seat === roller ? messages.sums.total : messages.sums.passed)({ one, other }),
    help: () => messages.sums.pipsCounted({ start: one, steps: series(steps) }),
    about: dice,
  });
}

/** The dice, close up. After a wrong answer their pips are counted out. @param {Sums} sums */
export function drawQuestion(sums) {
  const { about, prompt, help, right, wrong, isFound } =
    /** @type {NonNullable<Sums["question"]>} */ (sums.question);
  /** @type {number[]} */
  const dice = about;
  const pips = dice.map((value, die) =>
    h(
      "span",
      null,
      Array.from({ length: value }, (_, pip) => h("b", null, die * dice[0] + pip + 1)),
    ),
  );
  const felt = h(
    "div.close-up",
    null,
    h(
      "div.equation",
      { "aria-hidden": true },
      h("div.pair", null, spottedDie(dice[0]), "+", spottedDie(dice[1])),
      "=",
      h("b", null, isFound ? right : "?"),
    ),
    wrong.length
      ? h("p.question.pips", { tabindex: -1, role: "img", "aria-label": help() }, pips)
      : h("p.question", { tabindex: -1 }, prompt()),
  );
  return { felt, controls: answerButtons(sums) };
}
