// A game's board and style sheet are fetched only by a page that shows that game.

import { loadStyles } from "../platform/styles.js";

/** @type {Record<string, () => Promise<{game: GamePages}>>} */
const BOARDS = {
  lumps: () => import("./lumps/index.js"),
  cards: () => import("./cards/index.js"),
};

/** @type {Record<string, () => Promise<HowToPlay>>} */
export const HOW_TO_PLAY = {
  lumps: () => import("./lumps/how-to-play.js"),
  cards: () => import("./cards/how-to-play.js"),
};

/** @param {string} name */
export async function loadGame(name) {
  const [{ game }] = await Promise.all([BOARDS[name](), loadStyles(name)]);
  return game;
}

/** @type {Record<string, () => Promise<{coach: GameCoach}>>} */
const COACHES = {
  lumps: () => import("./lumps/coach.js"),
  cards: () => import("./cards/coach.js"),
};

/** @param {string} name */
export async function loadCoach(name) {
  const [{ coach }] = await Promise.all([COACHES[name](), loadStyles("coach")]);
  return coach;
}
