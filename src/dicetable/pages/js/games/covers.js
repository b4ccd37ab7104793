// What the home page shows of each game, without its board.

import { messages } from "../i18n/messages.js";
import { card } from "../kit/cards.js";
import { die, spottedDie } from "../kit/dice.js";

/** @type {Record<string, {emblem(): Child, soloResult?(view: View): string}>} */
export const COVERS = {
  lumps: {
    emblem: () => [die(4, 4), die(10, 8), die(8, 8)],
    soloResult: ({ state }) =>
      messages.lumps.finished({ points: state.scores[0], turns: state.turns[0] }),
  },
  cards: { emblem: () => [spottedDie(3), card(8, 1), spottedDie(5)] },
};
