// A choice on doubles, for hints and reviews.

import { messages } from "../../i18n/messages.js";
import { card } from "../../kit/cards.js";
import { h } from "../../ui/dom.js";
import { shedName } from "./narration.js";

/** @type {GameCoach} */
export const coach = {
  drawMove,
  inShort: () => messages.why.short.other,
  reasons: (view, best, other) =>
    [best, other].map(
      (option) =>
        option?.left &&
        h(
          "p",
          null,
          messages.why.leaves({
            move: shedName(shedBy(view, option.move)),
            cards: option.left.cards.length,
            ways: option.left.ways,
          }),
        ),
    ),
};

/** @type {(view: CardsView, move: string) => number[]} */
const shedBy = ({ board }, move) =>
  board.choices.find((choice) => choice.move === move)?.cards ?? [];

/**
 * @param {CardsView} view
 * @param {string} move
 */
function drawMove(view, move) {
  const shed = shedBy(view, move);
  return h(
    "span.drawn-move",
    null,
    shed.map((rank, suit) => card(rank, view.dice === "real" ? null : suit)),
    shedName(shed),
  );
}
