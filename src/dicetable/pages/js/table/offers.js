// What a watcher, or a player whose host has gone, can ask for.

import { button } from "../lib/controls.js";
import { askName, attempt, toast } from "../lib/dialogs.js";
import { h } from "../lib/dom.js";
import { profileOf } from "../lib/profiles.js";
import { recall, remember } from "../lib/storage.js";
import { namesOf } from "../pieces/people.js";
import { isRefusal } from "../transport/refusal.js";
import { words } from "../words.js";
import { everyoneAt, lentTo } from "./seat-news.js";

/** @typedef {import("./client.js").TableClient} TableClient */

/** @type {(text: string, action?: Child) => Child} */
const offer = (text, action) => h("div.offer", null, h("p", null, text), action);

/**
 * A seat in this game; or in the next, if this one has started meanwhile.
 * @param {TableClient} client
 * @param {string} name
 */
export async function takeSeat(client, name) {
  const hadSeat = everyoneAt(client.view).some((seat) => client.owns(seat));
  const newcomer = { name, avatar: profileOf(name).avatar };
  const queue = () =>
    client.enter("join_next_game", newcomer).then(() => hadSeat && toast(words.table.queued));
  if (client.view.status !== "waiting") await queue();
  else {
    await client.enter("join", newcomer).catch((error) => {
      if (!isRefusal(error, "already_started")) throw error;
      return queue();
    });
  }
  if (!hadSeat) remember("name", name);
}

/** @type {(client: TableClient, name?: string) => void} */
export function askForNextGame(client, name = recall("name", "")) {
  askName(words.table.joinNext, name, (typed) => takeSeat(client, typed));
}

/**
 * Why this device can add nobody to the table, if it cannot.
 * @param {TableClient} client
 * @param {GameSpec} game
 */
export function whyNoSeat({ view, isHost }, game) {
  if (everyoneAt(view).length >= game.most_players) return words.pageRefusals.table_full;
  return view.settings.locked && !isHost ? words.pageRefusals.table_locked : null;
}

/** @param {TableClient} client */
export function hostOffer(client) {
  const become = () => attempt(() => client.send("become_host").finally(() => client.checkIn()));
  const isOpen = client.mayBecomeHost && !client.isHost;
  return isOpen && offer(words.menu.hostAway, button(words.menu.becomeHost, become));
}

/**
 * Where a game is on.
 * @param {TableClient} client
 * @param {GameSpec} game
 */
export function seatOffer(client, game) {
  const { view } = client;
  if (client.isHost) return null;
  if (client.isUnsure) return offer(words.table.findingSeat);
  const lent = view.seats.findIndex((seat) => client.owns(seat) && seat.device !== seat.owner);
  if (lent >= 0) return offer(lentTo(view.seats[lent], namesOf(view.seats)[lent]));
  if (view.seats.some((seat) => client.owns(seat))) return null;
  if (view.next_game.some((seat) => client.owns(seat))) return offer(words.table.queued);
  const why = whyNoSeat(client, game);
  if (why) return offer(why);
  return offer(
    words.table.watching,
    button(words.table.joinNext, () => askForNextGame(client)),
  );
}
