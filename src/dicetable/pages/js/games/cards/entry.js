// Tapping in real cards and dice.

import { eraser, keypad, mainButton } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { spottedDie } from "../../pieces/dice.js";
import { words } from "../../words.js";

/** @type {Record<number, string>} */
const RANK_KEYS = { 10: "0", 11: "J", 12: "Q" };

/**
 * The deal as far as it has been tapped in: one hand after another.
 * @param {CardsView} view
 * @param {number[]} typed
 */
export function handsSoFar(view, typed) {
  const size = Number(view.rules.hand_size);
  const hands = view.seats.map((_, seat) =>
    typed.slice(seat * size, (seat + 1) * size).sort((a, b) => a - b),
  );
  const seat = hands.findIndex((hand) => hand.length < size);
  return { hands, seat, missing: seat < 0 ? 0 : size - hands[seat].length };
}

/**
 * @param {Stage<CardsView>} stage
 * @param {number[]} typed
 * @param {(typed: number[]) => void} set
 */
export function dealControls(stage, typed, set) {
  const { entry } = words.cards;
  const { ranks, copies } = stage.view.board;
  const { hands, missing } = handsSoFar(stage.view, typed);
  const keys = ranks.map((rank) => ({
    label: words.rank(rank),
    spoken: words.cards.rank(rank),
    shortcut: RANK_KEYS[rank] ?? String(rank),
    disabled: !missing || typed.filter((one) => one === rank).length >= copies,
    press: () => set([...typed, rank]),
  }));
  const deal = `deal ${hands.map((hand) => hand.join(" ")).join(" / ")}`;
  const toGo = hands.length * Number(stage.view.rules.hand_size) - typed.length;
  const confirm = typed.length
    ? mainButton(
        toGo ? entry.toGo(toGo) : entry.confirmDeal,
        () => stage.move(deal),
        missing > 0 || stage.busy,
      )
    : mainButton(entry.dealForUs, () => stage.move("deal"), stage.busy);
  return [keypad(entry.keypad, keys, 5), h("div.row", null, eraser(typed, set), confirm)];
}

/**
 * @param {Stage<CardsView>} stage
 * @param {number[]} typed
 * @param {(typed: number[]) => void} set
 */
export function throwControls(stage, typed, set) {
  const { entry } = words.cards;
  const missing = 2 - typed.length;
  const keys = [1, 2, 3, 4, 5, 6].map((value) => ({
    label: spottedDie(value),
    spoken: String(value),
    shortcut: String(value),
    disabled: !missing,
    press: () => set([...typed, value]),
  }));
  const label = missing ? entry.more(missing) : entry.confirm(typed[0] + typed[1]);
  const confirm = mainButton(
    label,
    () => stage.move(`roll ${typed.join(" ")}`),
    missing > 0 || stage.busy,
  );
  return [keypad(entry.keypad, keys, 6), h("div.row", null, eraser(typed, set), confirm)];
}
