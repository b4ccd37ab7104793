// A game's board and style sheet are fetched only by a page that shows that game.

import { loadStyles } from "../platform/styles.js";

/** @type {Record<string, () => Promise<{game: GamePages}>>} */
const BOARDS = {
  lumps: async () => (await Promise.all([import("./lumps/index.js"), loadStyles("scoreboard")]))[0],
  cards: () => import("./cards/index.js"),
};

/** @type {Record<string, () => Promise<HowToPlay>>} */
export const HOW_TO_PLAY = {
  lumps: () => import("./lumps/how-to-play.js"),
  cards: () => import("./cards/how-to-play.js"),
};

/** @type {Record<string, () => Promise<{lesson: Lesson}>>} */
export const LESSONS = {
  lumps: () => import("./lumps/lesson.js"),
  cards: () => import("./cards/lesson.js"),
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
