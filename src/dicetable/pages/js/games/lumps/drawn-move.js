// A choice as a small picture, for hints and reviews.

import { h } from "../../lib/dom.js";
import { die } from "../../pieces/dice.js";
import { words } from "../../words.js";
import { diceOf } from "./tray.js";

/**
 * @param {LumpsView} view
 * @param {string} move
 */
export function drawMove({ state, board }, move) {
  const { lumps } = words;
  const [verb, ...letters] = move.split(" ");
  if (verb === "stand") return h("span.drawn-move", null, lumps.stand(board.so_far.points));
  if (verb !== "keep")
    return h(
      "span.drawn-move",
      null,
      verb === "desperation" ? lumps.desperation : lumps.cleanSlate,
    );
  /** @param {string[]} some */
  const dice = (some) =>
    diceOf(board.faces, state.dice)
      .filter(({ letter }) => some.includes(letter))
      .sort((one, other) => Number(other.value) - Number(one.value));
  /** @param {string[]} some */
  const drawn = (some) => dice(some).map(({ faces, value }) => die(faces, value));
  const named = dice(letters).map(({ faces, value }) => lumps.valueOnDie(Number(value), faces));
  const label = named.length ? lumps.keepThese(named) : lumps.keepNoMore;
  return h(
    "span.drawn-move",
    { role: "img", "aria-label": label },
    state.kept.length > 0
      ? [h("span.kept-before", null, drawn(state.kept)), "+"]
      : h("small", null, lumps.keep),
    letters.length ? drawn(letters) : label,
  );
}
