// Telling a player what has been done to their seat, or to the table.

import { dismissToast, toast } from "../lib/dialogs.js";
import { namesOf } from "../pieces/people.js";
import { words } from "../words.js";

/** @param {View} view */
export const everyoneAt = (view) => [...view.seats, ...view.next_game];

/**
 * A seat that is lost stays on screen until it is read. The rest is a passing message.
 * @param {import("./client.js").TableClient} client
 * @param {View} before
 * @param {View} after
 */
export function tellSeatNews(client, before, after) {
  const { news } = words;
  const [earlier, now] = [everyoneAt(before), everyoneAt(after)];
  const names = namesOf(earlier);
  const wasHost = client.device === before.host;
  const [lost, told] = /** @type {string[][]} */ ([[], []]);

  for (const [place, was] of earlier.entries()) {
    if (!client.owns(was)) continue;
    const [name, is] = [names[place], now.find(({ id }) => id === was.id)];
    if (!is) {
      if (!client.removed.has(was.id)) lost.push(news.removed(name));
    } else if (!client.owns(is)) (wasHost ? told : lost).push(news.moved(name));
    else if (is.device !== was.device && !wasHost)
      told.push(is.device === is.owner ? news.givenBack(name) : lentTo(is, name));
  }
  if (after.settings.locked !== before.settings.locked && !wasHost)
    told.push(after.settings.locked ? news.locked : news.unlocked);
  if (after.host !== before.host) {
    const name = namesOf(now)[now.findIndex(({ id }) => id === after.host_player)];
    told.push(client.isHost ? news.youAreHost : name ? news.newHost(name) : news.hostMoved);
  }

  if (lost.length) {
    client.notice = [...lost, ...told].join(" ");
    dismissToast();
    client.onChange();
  } else if (told.length) toast(told.join(" "));
  const hasLeft =
    earlier.some((seat) => client.owns(seat)) && !now.some((seat) => client.owns(seat));
  if (hasLeft || after.host !== before.host) void client.checkIn();
}

/** @type {(seat: Seat, name: string) => string} */
export const lentTo = (seat, name) =>
  (seat.bot ? words.news.lentToBot : words.news.lentToHost)(name);
