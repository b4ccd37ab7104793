import { openPanel } from "../lib/dialogs.js";
import { h } from "../lib/dom.js";
import { words } from "../words.js";

/** @param {View} view */
export function openKeys({ game, dice }) {
  const { title, always, byGame, real } = words.keys;
  const [first, ...rest] = always;
  const keys = [first, ...byGame[game], ...(dice === "real" ? real : []), ...rest];
  const rows = keys.map(([key, does]) => [h("dt", null, h("kbd", null, key)), h("dd", null, does)]);
  openPanel(title, () => h("dl.keys", null, rows));
}
