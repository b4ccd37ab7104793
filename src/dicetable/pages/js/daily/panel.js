// The way into the daily game.

import { isOver } from "../book/archive.js";
import { carryOn } from "../book/carry-on.js";
import { collect, latestBook, personIn } from "../book/collect.js";
import { DAY_MS, shownDate, today } from "../i18n/dates.js";
import { messages } from "../i18n/messages.js";
import { fetchKeys, keyOf } from "../kit/name-keys.js";
import { introduce, isGuest, noteGuest, ownName } from "../kit/own-person.js";
import { UNNAMED } from "../kit/people.js";
import { findProfiles, profileOf } from "../kit/profiles.js";
import { goTo } from "../platform/navigation.js";
import { load, saveTable } from "../platform/storage.js";
import { request } from "../transport/transport.js";
import { mainButton, textField } from "../ui/controls.js";
import { confirm, guarded, openPanel } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { challengeOn, takeChallenge } from "./challenge.js";

// The panel may be left open past midnight.
const REDRAW_MS = 2000;

/**
 * @param {AbortSignal} signal
 * @param {URLSearchParams} [link] The query of a link that names the day.
 */
export function openDaily(signal, link) {
  const { daily } = messages;
  const linked = link && takeChallenge(link);
  const day = () => linked ?? today();
  let name = ownName() || load("likely-name", "");
  const player = () => name.trim() || ownName() || UNNAMED;
  /** @type {import("../book/collect.js").OpenBook | null} */
  let opened = null;

  /** That day's, if it has begun and is in the book. It may have been played on another device. */
  function firstTry(who = player()) {
    const person = opened && personIn(opened.book, who);
    const first = person?.dailies.find(({ date }) => date === day());
    return first && opened?.entries.get(first.id);
  }

  /** If the book cannot be read, the game can still be played. */
  const lookUp = () =>
    Promise.allSettled([latestBook().then((found) => (opened = found)), fetchKeys([player()])]);

  /** Whether the name that is typed is that of whoever played here with none. Null for no answer. */
  async function isOwnName() {
    if (await isGuest(player())) return false;
    if (!firstTry(UNNAMED)) return true;
    const { yes, no } = messages.book.renamed;
    const question = { title: daily.title, text: daily.wasThatYou, yes, no };
    const answer = await confirm(question, { look: "main" });
    if (answer === false) noteGuest(player());
    return answer;
  }

  const start = guarded(async () => {
    await Promise.all([lookUp(), findProfiles([player()]), fetchKeys([UNNAMED])]);
    const isNew = !ownName() && player() !== UNNAMED;
    const isOwn = !isNew || (await isOwnName());
    if (isOwn === null) return;
    if (isOwn) await introduce(player());
    if (isNew) await lookUp();
    await playOnce();
  });

  async function play() {
    const begun = firstTry();
    if (begun && isOver(begun.facts) && !begun.code) return goTo(`book/${begun.id}`, signal);
    if (begun) return carryOn(begun, signal);
    const who = { name: player(), avatar: profileOf(player()).avatar };
    // Where the sender lives it may be tomorrow already, and that game counts as on its day.
    const played = Date.parse(day()) - Date.parse(today()) === DAY_MS ? day() : today();
    const { code, token } = await request("open_daily", { date: day(), played, ...who });
    saveTable(code, { token });
    // The try is used from now on, whatever becomes of its table.
    await collect(code).catch(() => {});
    goTo(`t/${code}`, signal);
  }

  const playOnce = guarded(play, { once: true });
  const panel = openPanel(daily.title, ({ redraw }) => {
    const type = (/** @type {string} */ typed) => {
      name = typed;
      redraw();
      fetchKeys([player()]).then(redraw, () => {});
    };
    const onkeydown = (/** @type {KeyboardEvent} */ { key, isComposing }) =>
      void (key === "Enter" && !isComposing && start());
    const begun = firstTry();
    const theirs = challengeOn(day(), begun?.facts.game_id);
    const { play: begin, unfinished } = messages.home;
    const isPractice = [opened?.book.used_tries[keyOf(player())]].flat().includes(day());
    return [
      h("p", null, daily.note({ date: shownDate(day(), "long") })),
      theirs && h("p", null, h("b", null, daily.theyTook({ turns: theirs.squares.length }))),
      theirs?.isPractice && h("p.note", null, daily.theirsPractice),
      theirs?.isHelped && h("p.note", null, daily.helped),
      day() < today() && h("p.note", null, daily.pastDay),
      textField(messages.home.yourName, name, type, { enterkeyhint: "go", onkeydown }),
      isPractice && h("p", { role: "status" }, h("b", null, daily.practice)),
      mainButton(
        !begun ? begin : isOver(begun.facts) ? daily.seeResult : unfinished,
        start,
        false,
        "play",
      ),
    ];
  });
  const timer = setInterval(panel.redraw, REDRAW_MS);
  void panel.closed.then(() => clearInterval(timer));
  void lookUp().then(panel.redraw);
}
