import { h } from "../../lib/dom.js";
import { card } from "../../pieces/cards.js";
import { namesOf } from "../../pieces/people.js";
import { words } from "../../words.js";
import { createBoard } from "./board.js";
import { corrector } from "./corrections.js";
import { say, tell, tellCorrection } from "./narration.js";

/** @type {GamePages} */
export const game = {
  createBoard,
  tell,
  say,
  tellCorrection,
  corrector,
  isThrow: ({ move }) => move.startsWith("roll"),
  verdict: (view) => ({
    headline: words.result.wins(namesOf(view.seats)[view.state.winner]),
    details: [],
  }),
  drawMove,
};

/**
 * @param {CardsView} view
 * @param {string} move
 */
function drawMove({ board, dice }, move) {
  const shed = board.choices.find((choice) => choice.move === move)?.cards ?? [];
  return h(
    "span.drawn-move",
    null,
    shed.map((rank, suit) => card(rank, dice === "real" ? null : suit)),
    words.cards.shed(shed),
  );
}
