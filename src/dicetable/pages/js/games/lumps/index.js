import { die } from "../../pieces/dice.js";
import { createBoard } from "./board.js";
import { drawMove } from "./drawn-move.js";
import { illustrations } from "./illustrations.js";
import { sheet } from "./sheet.js";
import { tell, verdict } from "./narration.js";

/** @type {GamePages} */
export const lumps = {
  createBoard,
  tell,
  verdict,
  drawMove,
  sheet,
  illustrations,
  emblem: () => [die(4, 4), die(10, 8), die(8, 8)],
};
