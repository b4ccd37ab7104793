// Beside a name: the way to that person's picture, sums and head start.

import { attempt } from "../lib/dialogs.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { lazily } from "../lib/lazy.js";
import { profileOf } from "../lib/profiles.js";
import { loadStyles } from "../lib/styles.js";
import { words } from "../words.js";

/**
 * @param {() => Party} party
 * @param {Face} seat
 * @param {() => void} redraw
 */
export function personButton(party, seat, redraw) {
  const { game, seats, headStarts, setHeadStarts, isHere } = party();
  if (seat.bot && !setHeadStarts) return null;
  const headStart = setHeadStarts && headStarts[seats.findIndex(({ id }) => id === seat.id)];
  const doesSums = !seat.bot && isHere(seat) && profileOf(seat.name).sums;
  const open = async () => {
    const [{ openPerson }] = await Promise.all([
      lazily(import("./person.js")),
      loadStyles("person"),
    ]);
    openPerson(party, seat.id, redraw);
  };
  const label = (seat.bot ? words.person.openBot : words.person.open)(seat.name);
  return h(
    "button.button.icon-only.person-button",
    {
      type: "button",
      key: `person-button-${seat.id}`,
      title: label,
      "aria-label": label,
      onclick: () => attempt(open),
    },
    doesSums ? icon("sums") : !headStart && icon("sliders"),
    Boolean(headStart) && h("b", null, words.games[game.name].headStartMark(Number(headStart))),
  );
}
