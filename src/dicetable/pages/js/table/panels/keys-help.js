import { messages } from "../../i18n/messages.js";
import { keyName } from "../../ui/controls.js";
import { openPanel } from "../../ui/dialogs.js";
import { h } from "../../ui/dom.js";

/** @param {View} view */
export function openKeys({ game, dice }) {
  const { keys, menu, cards } = messages;
  /** @type {Record<string, string[][]>} */
  const byGame = {
    lumps: [
      ["A – H", keys.die],
      ["L", keys.all],
      ["X", keys.secondChance],
    ],
    cards: [
      ["1, 2", keys.doubles],
      ["A", cards.autoThrowSpoken],
      ["O", keys.odds],
      ["A – E", keys.sum],
    ],
  };
  const forRealDice = [
    ["1 – 9, 0", keys.value],
    ["Backspace", messages.erase],
    ["U", messages.table.undo],
  ];
  const rows = [
    ["Enter", keys.main],
    ...byGame[game],
    ...(dice === "real" ? forRealDice : []),
    ["?", messages.coach.hint],
    ["S", keys.sheet],
    ["N", menu.sound],
    ["M", menu.title],
    ["K", keys.these],
  ].map(([key, does]) => [h("dt", null, h("kbd", null, keyName(key))), h("dd", null, does)]);
  openPanel(keys.title, () => h("dl.keys", null, rows));
}
