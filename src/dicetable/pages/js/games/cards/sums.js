// "I do the sums" in Dice & Cards: which card do the dice make?

import { series } from "../../i18n/formats.js";
import { messages } from "../../i18n/messages.js";
import { spottedDie } from "../../kit/dice.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { rankKey } from "./entry.js";
import { heldCards } from "./hands.js";
import { rankName } from "./narration.js";

const CANNOT_GO = 0;

/** @typedef {import("../../kit/sums.js").Sums} Sums */

/**
 * A seat's cards as they were when a throw was made.
 * @param {CardsView} next
 * @param {TableEvent[]} since That throw, and the moves from it to `next`.
 * @param {number} seat
 */
export function handBefore(next, since, seat) {
  const shed = since.flatMap(({ throw: thrown }) => (thrown?.seat === seat ? thrown.shed : []));
  return [...next.state.hands[seat], ...shed].sort((one, other) => one - other);
}

/**
 * @param {Sums} sums
 * @param {CardsView} next
 * @param {TableEvent[]} since The throw, and the moves from it to `next`.
 * @param {number} seat Its roller, or whoever it was passed to.
 */
export function askAbout(sums, next, since, seat) {
  const { dice, roller, seat: user, shed } = /** @type {Throw} */ (since[0].throw);
  const [one, other] = dice;
  const steps = Array.from({ length: other }, (_, step) => one + step + 1);
  // Doubles that can be used both ways are right either way.
  const usable = shed.length ? shed : [one, one + other];
  return sums.ask({
    seat,
    position: since[0].position,
    right: seat === user ? usable : [CANNOT_GO],
    prompt: () =>
      (seat === roller ? messages.sums.whichCard : messages.sums.passedCard)({ one, other }),
    help: () =>
      seat === user && shed.length > 1
        ? messages.sums.pairCounted({ value: one })
        : messages.sums.pipsCounted({ start: one, steps: series(steps) }),
    about: { dice, hand: handBefore(next, since, seat), mayPass: seat === roller },
  });
}

/**
 * The dice and the player's own hand, close up.
 * @param {CardsView} view
 * @param {Sums} sums
 */
export function drawQuestion(view, sums) {
  const { seat, about, prompt, help, right, wrong, found } =
    /** @type {NonNullable<Sums["question"]>} */ (sums.question);
  /** @type {{dice: number[], hand: number[], mayPass: boolean}} */
  const { dice, hand, mayPass } = about;
  const total = dice[0] + dice[1];
  // Where only a pair will do, each die is counted by itself.
  const isPair = right[0] === dice[0] && !right.includes(total);
  const pips = dice.map((value, die) =>
    h(
      "span",
      null,
      Array.from({ length: value }, (_, pip) =>
        h("b", null, (isPair ? 0 : die * dice[0]) + pip + 1),
      ),
    ),
  );
  const cards = heldCards(view, seat, hand, (rank) => ({
    type: "button",
    classes: {
      raised: rank === found,
      hinted: wrong.length > 0 && isPair && rank === dice[0],
    },
    "aria-label": rankName(rank),
    "aria-keyshortcuts": rankKey(rank),
    "aria-disabled": wrong.includes(rank) || null,
    onclick: () => wrong.includes(rank) || sums.answer(rank),
  }));
  const felt = h(
    "div.close-up",
    null,
    h(
      "div.equation",
      { "aria-hidden": true },
      h("div.pair", null, spottedDie(dice[0]), "+", spottedDie(dice[1])),
      "=",
      h("b", null, found === total ? total : "?"),
    ),
    wrong.length
      ? h("p.question.pips", { tabindex: -1, role: "img", "aria-label": help() }, pips)
      : h("p.question", { tabindex: -1 }, prompt()),
    h("div.own-hand", { role: "group", "aria-label": prompt() }, cards),
  );
  const controls = mayPass
    ? button(messages.sums.cannotGo, () => sums.answer(CANNOT_GO), {
        icon: found === CANNOT_GO ? "check" : "no",
        look: found === CANNOT_GO ? "answer.found" : "answer",
        key: "cannot-go",
        shortcut: "X",
        disabled: wrong.includes(CANNOT_GO),
      })
    : h("p.waiting", null, messages.sums.findIt);
  return { felt, controls };
}
