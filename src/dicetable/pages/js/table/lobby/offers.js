// What a watcher, or a player whose host has gone, can ask for.

import { messages } from "../../i18n/messages.js";
import { introduce, ownName } from "../../kit/own-person.js";
import { everyoneAt, namesOf } from "../../kit/people.js";
import { newcomer } from "../../kit/profiles.js";
import { isRefusal } from "../../transport/refusal.js";
import { button } from "../../ui/controls.js";
import { askName, attempt, toast } from "../../ui/dialogs.js";
import { h } from "../../ui/dom.js";
import { lentTo } from "../client/seat-news.js";

/** @typedef {import("../client/client.js").TableClient} TableClient */

/** @type {(text: string, action?: Child) => Child} */
const offer = (text, action) => h("div.offer", null, h("p", null, text), action);

/**
 * A seat in this game; or in the next, if this one has started meanwhile.
 * @param {TableClient} client
 * @param {string} name
 */
export async function takeSeat(client, name) {
  const hadSeat = everyoneAt(client.view).some((seat) => client.owns(seat));
  const who = await newcomer(name);
  const queue = () =>
    client.enter("join_next_game", who).then(() => hadSeat && toast(messages.table.queued));
  if (client.view.status !== "waiting") await queue();
  else {
    await client.enter("join", who).catch((error) => {
      if (!isRefusal(error, "already_started")) throw error;
      return queue();
    });
  }
  if (!hadSeat) await introduce(name);
}

/** @type {(client: TableClient, name?: string) => void} */
export function askForNextGame(client, name = ownName()) {
  askName(messages.table.joinNext, name, (typed) => takeSeat(client, typed));
}

/**
 * Why this device can add nobody to the table, if it cannot.
 * @param {TableClient} client
 * @param {GameSpec} game
 */
export function whyNoSeat({ view, isHost }, game) {
  if (everyoneAt(view).length >= game.most_players) return messages.pageRefusals.table_full;
  return view.settings.locked && !isHost ? messages.pageRefusals.table_locked : null;
}

/** @param {TableClient} client */
export function hostOffer(client) {
  const become = () => attempt(() => client.send("become_host").finally(() => client.checkIn()));
  const isOpen = client.mayBecomeHost && !client.isHost;
  return isOpen && offer(messages.menu.hostAway, button(messages.menu.becomeHost, become));
}

/**
 * What a device that plays no seat is told, and offered, during a game.
 * @param {TableClient} client
 * @param {GameSpec} game
 */
export function seatOffer(client, game) {
  const { view } = client;
  if (client.isHost) return null;
  if (client.isUnsure) return offer(messages.table.findingSeat);
  const lent = view.seats.findIndex((seat) => client.owns(seat) && seat.device !== seat.owner);
  if (lent >= 0) return offer(lentTo(view.seats[lent], namesOf(view.seats)[lent]));
  if (view.seats.some((seat) => client.owns(seat))) return null;
  if (view.next_game.some((seat) => client.owns(seat))) return offer(messages.table.queued);
  const out = view.sitting_out.find((seat) => client.owns(seat));
  const comeBack = () => out && attempt(() => client.send("come_back", { player: out.id }));
  if (out) return offer(messages.table.watching, button(messages.table.joinNext, comeBack));
  const why = whyNoSeat(client, game);
  if (why) return offer(why);
  return offer(
    messages.table.watching,
    button(messages.table.joinNext, () => askForNextGame(client)),
  );
}
