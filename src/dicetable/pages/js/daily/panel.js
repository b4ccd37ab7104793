// The way into the daily game.

import { goTo } from "../edition.js";
import { mainButton, textField } from "../lib/controls.js";
import { shownDate, today } from "../lib/dates.js";
import { attempt, openPanel } from "../lib/dialogs.js";
import { h } from "../lib/dom.js";
import { nameKey, profileOf } from "../lib/profiles.js";
import { canRemember, knownTable, recall, remember, rememberTable } from "../lib/storage.js";
import { Refusal } from "../transport/refusal.js";
import { request } from "../transport/transport.js";
import { words } from "../words.js";

/** The latest day's tables, by player. @typedef {{date: string, name: string, codes: Record<string, string>}} Begun */

/** @returns {Begun} */
function begunToday() {
  const begun = recall("daily", { date: "", name: "", codes: {} });
  return begun.date === today() ? begun : { date: today(), name: begun.name, codes: {} };
}

/** @param {AbortSignal} signal */
export function openDaily(signal) {
  const { daily } = words;
  let name = begunToday().name || recall("plan", { names: [""] }).names?.[0] || recall("name", "");
  let isStarting = false;
  const player = () => name.trim() || words.home.player(1);

  /** Their first try, if it has begun. */
  function tableOf() {
    const code = begunToday().codes[nameKey(player())];
    return typeof code === "string" && knownTable(code).token ? code : null;
  }

  async function play() {
    const begun = tableOf();
    if (begun) return goTo(`t/${begun}`, signal);
    if (!canRemember()) throw Refusal.of("no_storage");
    const { date, codes } = begunToday();
    const who = { name: player(), avatar: profileOf(player()).avatar };
    const { code, token } = await request("open_daily", { date, ...who });
    rememberTable(code, { token });
    remember("daily", { date, name, codes: { ...codes, [nameKey(who.name)]: code } });
    goTo(`t/${code}`, signal);
  }

  openPanel(daily.title, ({ redraw }) => {
    const type = (/** @type {string} */ typed) => {
      name = typed;
      redraw();
    };
    const start = async () => {
      if (isStarting) return;
      isStarting = true;
      isStarting = await attempt(play);
    };
    const onkeydown = (/** @type {KeyboardEvent} */ { key, isComposing }) =>
      void (key === "Enter" && !isComposing && start());
    const code = tableOf();
    const label = !code
      ? words.home.play
      : knownTable(code).finished
        ? daily.seeResult
        : words.home.unfinished;
    return [
      h("p", null, daily.note(shownDate(today()))),
      textField(words.home.yourName, name, type, { enterkeyhint: "go", onkeydown }),
      mainButton(label, start, false, "play"),
    ];
  });
}
