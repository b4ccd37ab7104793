// Hands of cards, and the pile that they are shed to.

import { h } from "../../lib/dom.js";
import { card } from "../../pieces/cards.js";
import { words } from "../../words.js";

// Arranged so that two players never appear to hold the same card.
const SUIT_ORDERS = [
  [0, 2, 3, 1],
  [1, 3, 2, 0],
  [2, 1, 0, 3],
  [3, 0, 1, 2],
];

const MOST_NEAR = 2;

/**
 * A device's own hand or two are nearest, and the others follow in the order that a throw travels.
 * A screen that is everybody's, or nobody's, favours no one. Hands never change places in a game.
 * @param {number} seats
 * @param {number[]} mine
 */
export function seating(seats, mine) {
  const near = seats === 2 ? [mine[0] ?? 0] : mine.length <= MOST_NEAR ? mine : [];
  const round = Array.from({ length: seats }, (_, step) => ((near[0] ?? 0) + step) % seats);
  return { near, far: round.filter((seat) => !near.includes(seat)) };
}

/**
 * One particular card, which keeps its suit from the hand to the pile.
 * @param {number} seat
 * @param {number} rank
 * @param {number} copy How many of its rank come before it in the hand.
 * @param {Record<string, boolean>} [classes]
 */
function piece(seat, rank, copy, classes) {
  const name = `card-${seat}-${rank}-${copy}`;
  const suit = (SUIT_ORDERS[seat % 4][copy % 4] + rank) % 4;
  return h("span.held", { key: name, "data-piece": name, classes }, card(rank, suit));
}

/**
 * @param {number} seat
 * @param {number[]} hand
 * @param {number[]} raised The ranks to lift, as those that doubles could shed.
 */
export function fan(seat, hand, raised) {
  const cards = hand.map((rank, place) =>
    piece(seat, rank, place - hand.indexOf(rank), { raised: raised.includes(rank) }),
  );
  return h("div.fan", { role: "img", "aria-label": words.cards.hand(hand) }, cards);
}

/** @param {CardsView} view */
export function pile({ state, board, events }) {
  // Putting the latest sheds back, newest first, tells which card of which hand each was.
  const hands = state.hands.map((hand) => [...hand]);
  const latest = [...events].reverse().flatMap(({ throw: thrown }) =>
    (thrown?.shed ?? []).map((rank) => {
      const seat = Number(thrown?.seat);
      const copy = hands[seat].filter((held) => held === rank).length;
      hands[seat].push(rank);
      return { seat, rank, copy };
    }),
  );
  const cards = [...board.pile].reverse().map((rank, depth) => {
    const { seat, copy } = latest[depth] ?? { seat: hands.length, copy: depth };
    return piece(seat, rank, copy);
  });
  return h("div.pile", { "aria-hidden": true }, cards.reverse());
}
