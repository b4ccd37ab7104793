// Telling a player what has just happened: aloud, in the tab's title, and with sound.

import { announce, toast } from "../lib/dialogs.js";
import { setTitle } from "../lib/frame.js";
import { signal } from "../lib/sound.js";
import { namesOf } from "../pieces/people.js";
import { words } from "../words.js";

/** @param {Stage} stage */
export function whoseTurn({ view, me }) {
  if (view.dealing) return words.table.dealing;
  return me === view.state.turn
    ? words.table.yourTurn
    : words.table.turnOf(namesOf(view.seats)[view.state.turn]);
}

/** @param {Stage} stage */
export function isMyTurn({ view, mine, mayMove }) {
  if (view.dealing) return mayMove;
  return view.legal.length > 0 && mine.includes(view.state.turn);
}

/** @param {Stage} stage */
export function updateTitle(stage) {
  setTitle(isMyTurn(stage) ? `● ${whoseTurn(stage)}` : "", words.games[stage.view.game].title);
}

/**
 * @param {Stage} stage
 * @param {GamePages} game
 * @param {View} before
 * @param {TableEvent[]} events
 */
export function tellNews(stage, game, before, events) {
  const { view } = stage;
  const names = namesOf(view.seats);
  const news = events.map((event) => game.tell(event, names));
  if (events.some(({ move }) => move.startsWith("roll"))) signal("throw");

  const isNewGame = before.status !== "playing" || before.game_number !== view.game_number;
  if (view.status === "finished" && before.status !== "finished") {
    news.push(view.ended ? words.result.ended : game.verdict(view, stage.mine).headline);
    if (!view.ended) signal("win");
  } else if (
    view.status === "playing" &&
    (isNewGame || (before.dealing && events.length > 0) || before.state.turn !== view.state.turn)
  ) {
    news.push(`${whoseTurn(stage)}.`);
    if (isMyTurn(stage)) signal("turn");
  }
  if (view.settings.paused && !before.settings.paused) news.push(words.table.paused);
  if (news.length) announce(news.join(" "));

  const { notice } = view;
  if (notice && notice.edition > before.edition) {
    const [was, now] = [notice.was.scored, notice.now?.scored];
    toast(
      was && now
        ? words.table.corrected(names[was.seat], was.points, now.points)
        : words.table.undone(game.tell(notice.was, names)),
    );
  }
}
