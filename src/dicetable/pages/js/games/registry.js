import { cards } from "./cards/index.js";
import { lumps } from "./lumps/index.js";

/** @type {Record<string, GamePages>} */
export const GAMES = { lumps, cards };
