import { messages } from "../../i18n/messages.js";
import { namesOf } from "../../kit/people.js";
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
    headline: messages.result.wins({ name: namesOf(view.seats)[view.state.winner] }),
    details: [],
  }),
};
