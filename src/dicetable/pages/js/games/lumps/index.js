import { spaced } from "../../i18n/formats.js";
import { createBoard } from "./board.js";
import { say, tell, tellCorrection, verdict } from "./narration.js";
import { sheet } from "./sheet.js";
import { corrector } from "./turn-panel.js";

/** @type {GamePages} */
export const game = {
  createBoard,
  tell,
  say,
  tellCorrection,
  isThrow: ({ thrown }) => thrown !== undefined,
  turnOf: ({ state, board }) => `${state.turn} ${board.round} ${board.throws} ${state.awaiting}`,
  gistOf: ({ scored, values = [] }) => (scored ? String(scored.points) : spaced(values)),
  verdict,
  sheet,
  corrector,
};
