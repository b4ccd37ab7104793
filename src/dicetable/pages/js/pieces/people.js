import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { words } from "../words.js";

const COLOURS = 8;
// How much of a name fits in a sentence on a phone, counted in Latin letters.
const [NAME_ROOM, NAME_TAIL] = [12, 4];
const WIDE = /[\p{Extended_Pictographic}\p{Regional_Indicator}\u2e80-\ud7af\uff00-\uff60]/u;
const segmenter = Intl.Segmenter && new Intl.Segmenter();

/** @param {string} text As a reader counts them, so an emoji or an accent is never split. */
function letters(text) {
  return segmenter ? [...segmenter.segment(text)].map(({ segment }) => segment) : [...text];
}

/**
 * The first word if that tells a long name from the others, and otherwise both its ends.
 * @param {string} name
 * @param {string[]} everyone
 */
function shortened(name, everyone) {
  if (name.length <= NAME_ROOM / 2) return name;
  const width = WIDE.test(name) ? 2 : 1;
  const all = letters(name);
  const wide = all.filter((letter) => WIDE.test(letter)).length;
  if (all.length + wide <= NAME_ROOM) return name;
  const [word] = name.split(" ");
  const isUnique = everyone.filter((other) => other.split(" ")[0] === word).length === 1;
  if (isUnique && word.length > 3 && letters(word).length * width <= NAME_ROOM) return word;
  const [head, tail] = [
    all.slice(0, (NAME_ROOM - NAME_TAIL) / width),
    all.slice(-NAME_TAIL / width),
  ];
  return `${head.join("").trim()}…${tail.join("").trim()}`;
}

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
  const [first] = letters(name.trim());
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
 * Names for use inside sentences. A long one is shortened, so that the sentence need not be, and a
 * right-to-left one is fenced off, or it would reorder its neighbours.
 * @param {{name: string}[]} seats
 */
export function namesOf(seats) {
  const rightToLeft =
    /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
  const names = seats.map(({ name }) => name);
  return names
    .map((name) => shortened(name, names))
    .map((name) => (rightToLeft.test(name) ? `\u2068${name}\u2069` : name));
}

/**
 * @param {Catalogue} catalogue
 * @returns {[string, Child][]} Each bot level with its label.
 */
export function botLevels({ bots }) {
  return bots.map((level) => [level, words.levels[level]]);
}
