import { createBoard } from "./board.js";
import { say, tell, tellCorrection, verdict } from "./narration.js";
import { corrector, sheet } from "./sheet.js";

/** @type {GamePages} */
export const game = {
  createBoard,
  tell,
  say,
  tellCorrection,
  isThrow: ({ thrown }) => thrown !== undefined,
  verdict,
  sheet,
  corrector,
};
