// The way into the daily game.

import { collect, openBook } from "../book/collect.js";
import { isOver } from "../book/versions.js";
import { shownDate, today } from "../i18n/dates.js";
import { messages } from "../i18n/messages.js";
import { UNNAMED } from "../kit/people.js";
import { goTo } from "../platform/edition.js";
import { nameKey, profileOf } from "../platform/profiles.js";
import { canSave, knownTable, load, save, saveTable } from "../platform/storage.js";
import { Refusal } from "../transport/refusal.js";
import { request } from "../transport/transport.js";
import { mainButton, textField } from "../ui/controls.js";
import { attempt, openPanel } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";

/** The latest day's tables, by player. @typedef {{date: string, name: string, codes: Record<string, string>}} Begun */

/** @returns {Begun} */
function begunToday() {
  const begun = load("daily", { date: "", name: "", codes: {} });
  return begun.date === today() ? begun : { date: today(), name: begun.name, codes: {} };
}

/** @typedef {{address: string, isOver: boolean}} FirstTry */

/** @type {(code: unknown) => FirstTry | null} */
const atTable = (code) =>
  typeof code === "string" && knownTable(code).token
    ? { address: `t/${code}`, isOver: knownTable(code).finished }
    : null;

/** Today's, by player. They may have been played on another device. */
async function firstTriesInBook() {
  await collect().catch(() => {});
  const { book, entries } = await openBook(({ daily }) => daily === today());
  const merges = Object.entries(load("merges", {}));
  /** @type {Map<string, FirstTry>} */
  const tries = new Map();
  for (const { name, dailies } of book.players) {
    const entry = entries.get(dailies[0]?.id);
    if (!entry) continue;
    const address = atTable(entry.code)?.address ?? `book/${entry.id}`;
    const spellings = merges.filter(([, into]) => into === name).map(([other]) => other);
    for (const one of [name, ...spellings])
      tries.set(nameKey(one), { address, isOver: isOver(entry.facts) });
  }
  return tries;
}

/** @param {AbortSignal} signal */
export function openDaily(signal) {
  const { daily } = messages;
  let name = begunToday().name || load("plan", { names: [""] }).names?.[0] || load("name", "");
  let isStarting = false;
  const player = () => name.trim() || UNNAMED;

  /** @type {Map<string, FirstTry>} */
  let inBook = new Map();
  // Without the book, the tables that were begun here are still known.
  const reading = firstTriesInBook().then(
    (found) => (inBook = found),
    () => {},
  );

  /** Theirs, if it has begun. */
  function firstTry() {
    const key = nameKey(player());
    return inBook.get(key) ?? atTable(begunToday().codes[key]);
  }

  async function play() {
    await reading;
    const begun = firstTry();
    if (begun) return goTo(begun.address, signal);
    if (!canSave()) throw Refusal.of("no_storage");
    const { date, codes } = begunToday();
    const who = { name: player(), avatar: profileOf(player()).avatar };
    const { code, token } = await request("open_daily", { date, ...who });
    saveTable(code, { token });
    save("daily", { date, name, codes: { ...codes, [nameKey(who.name)]: code } });
    goTo(`t/${code}`, signal);
  }

  const panel = openPanel(daily.title, ({ redraw }) => {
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
    const begun = firstTry();
    const label = !begun
      ? messages.home.play
      : begun.isOver
        ? daily.seeResult
        : messages.home.unfinished;
    return [
      h("p", null, daily.note({ date: shownDate(today(), "long") })),
      textField(messages.home.yourName, name, type, { enterkeyhint: "go", onkeydown }),
      mainButton(label, start, false, "play"),
    ];
  });
  void reading.then(panel.redraw);
}
