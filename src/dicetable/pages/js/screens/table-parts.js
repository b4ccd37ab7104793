// The parts of a table's page that are fetched only when they are wanted.

import { loadGame } from "../games/registry.js";
import { edition } from "../platform/edition.js";
import { loadStyles, withStyles } from "../platform/styles.js";
import { doesSums } from "../kit/waiting.js";

const LOADERS = {
  lobby: () => withStyles(import("../table/lobby/lobby.js"), "lobby"),
  menu: () => withStyles(import("../table/panels/menu.js"), "lobby"),
  scorebook: () => withStyles(import("../table/panels/scorebook.js"), "scorebook"),
  realDice: () => import("../table/panels/real-dice.js"),
  sending: () => withStyles(import("../table/play/sending.js"), "link"),
  sums: () => import("../table/stage/sums.js"),
  rounds: () => withStyles(import("../table/stage/rounds.js"), "round"),
  result: () => import("../table/play/result.js"),
  rankings: () => loadStyles("ranking"),
  sharedScreen: () => loadStyles("shared-screen"),
  podium: () => withStyles(import("../table/play/podium.js"), "podium"),
};

/** @typedef {keyof typeof LOADERS} PartName */
/** @typedef {{game: GamePages} & {[Name in PartName]?: Awaited<ReturnType<(typeof LOADERS)[Name]>>}} Parts */

/** Those that have arrived, by game. @type {Record<string, Parts>} */
export const parts = {};

/** With whatever the game adds to each. @type {(gameName: string, names: PartName[]) => Promise<void>} */
export async function loadParts(gameName, names) {
  const loading = loadGame(gameName);
  const arriving = names.map(async (name) => {
    const added = loading.then(async (game) => Object.assign(game, await game.parts?.[name]?.()));
    return [name, (await Promise.all([LOADERS[name](), added]))[0]];
  });
  const [game, ...arrived] = await Promise.all([loading, ...arriving]);
  parts[gameName] = { ...parts[gameName], game, ...Object.fromEntries(arrived) };
}

/** The parts without which a view cannot be drawn. @type {(view: View, isShared: boolean) => PartName[]} */
export const partsFor = (view, isShared) =>
  /** @type {PartName[]} */ ([
    ...(view.status === "waiting" ? ["lobby"] : []),
    ...(view.dice === "real" ? ["realDice", "scorebook"] : []),
    ...(view.by_link ? ["sending"] : []),
    ...(view.status === "finished" || isShared || !edition.hasServer ? ["result"] : []),
    ...(view.status === "finished" && view.seats.length > 1 ? ["rankings"] : []),
    ...(view.seats.some((_, seat) => doesSums(view, seat)) ? ["sums"] : []),
    ...(view.round ? ["rounds"] : []),
    ...(isShared ? ["rankings", "sharedScreen"] : []),
    ...(view.settings.podium ? ["rankings", "podium"] : []),
  ]);

/** @type {(view: View, isShared: boolean) => boolean} */
export const canDraw = (view, isShared) =>
  view.game in parts && partsFor(view, isShared).every((name) => name in parts[view.game]);
