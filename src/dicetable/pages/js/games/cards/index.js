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
    headline: words.result.wins({ name: namesOf(view.seats)[view.state.winner] }),
    details: [],
  }),
};
