import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { words } from "../words.js";

const COLOURS = 8;

/**
 * A colour follows its player as the seats rotate.
 * @param {Seat[]} seats
 * @param {Seat} seat
 */
export function colourOf(seats, seat) {
  return seats.filter((other) => other.id < seat.id).length % COLOURS;
}

/**
 * @param {{name: string, bot: string | null}} player
 * @param {number} colour
 */
export function avatar({ name, bot }, colour) {
  const first = Intl.Segmenter
    ? [...new Intl.Segmenter().segment(name.trim())][0]?.segment
    : [...name][0];
  return h(
    "span.avatar",
    { "aria-hidden": true, style: { "--colour": `var(--seat-${colour % COLOURS})` } },
    bot ? icon("bot") : first?.toUpperCase(),
  );
}

/**
 * A seat's badge, name and wins.
 * @param {View} view
 * @param {number} number
 */
export function nameplate(view, number) {
  const seat = view.seats[number];
  const hasTally = seat.wins > 0 && view.game_number > 1;
  return [
    avatar(seat, colourOf(view.seats, seat)),
    h("bdi.name", { title: seat.name }, seat.name),
    hasTally &&
      h("span.wins", { role: "img", "aria-label": words.wins(seat.wins) }, icon("star"), seat.wins),
  ];
}

/**
 * Names for use inside sentences. A right-to-left one is fenced off, or it would reorder its neighbours.
 * @param {{name: string}[]} seats
 */
export function namesOf(seats) {
  const rightToLeft =
    /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
  return seats.map(({ name }) => (rightToLeft.test(name) ? `\u2068${name}\u2069` : name));
}
