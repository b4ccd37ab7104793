// A game's board and style sheet are fetched only by a page that shows that game.

/** @type {Record<string, () => Promise<{game: GamePages}>>} */
const BOARDS = {
  lumps: () => import("./lumps/index.js"),
  cards: () => import("./cards/index.js"),
};

/** Pictures for the sections of each How to play page. @type {Record<string, () => Promise<{illustrations(rules: RuleValues): Record<string, Child>}>>} */
export const ILLUSTRATIONS = {
  lumps: () => import("./lumps/illustrations.js"),
  cards: () => import("./cards/illustrations.js"),
};

/** @type {Record<string, Promise<unknown>>} */
const styles = {};

/** @param {string} name */
export async function loadGame(name) {
  const [{ game }] = await Promise.all([BOARDS[name](), (styles[name] ??= loadStyles(name))]);
  return game;
}

/** @param {string} name */
function loadStyles(name) {
  const href = new URL(`../../css/${name}.css`, import.meta.url).href;
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  document.querySelector("link[href$='/table.css']")?.after(link);
  // A board with no styles can still be played. The next page to show it asks again.
  const onerror = () => {
    link.remove();
    delete styles[name];
  };
  return new Promise((done) =>
    Object.assign(link, { onload: done, onerror: () => done(onerror()) }),
  );
}
