// What a move at a table says of people: who entered it, and who came or went by it.

import { messages } from "../i18n/messages.js";
import { namesOf } from "./people.js";

/** @param {TableEvent} event */
export const isComingOrGoing = ({ left, joined }) => (left ?? joined) !== undefined;

/** Empty for any other move. @type {(event: TableEvent, names: string[]) => string} */
export function tellComingOrGoing({ left, joined }, names) {
  if (left !== undefined) return messages.presence.left({ name: names[left] });
  return joined === undefined ? "" : messages.presence.joined({ name: names[joined] });
}

/** The device; null for a bot's move. @type {(view: View, event: TableEvent) => number | null} */
export function enteredOn({ seats, host }, { source, seat }) {
  return source === "server" ? null : source ? host : seats[seat].device;
}

/** @type {(view: View, event: TableEvent, what: string) => string} */
export function tellWhoEntered(view, event, what) {
  return enteredOn(view, event) === view.host
    ? messages.entry.byHost({ what })
    : messages.entry.by({ name: namesOf(view.seats)[event.seat], what });
}
