// A person's picture, as the way to their sums, head start and picture.

import { isolate } from "../language/formats.js";
import { attempt } from "../lib/dialogs.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { lazily } from "../lib/lazy.js";
import { profileOf } from "../lib/profiles.js";
import { loadStyles } from "../lib/styles.js";
import { avatar, shownName } from "../pieces/people.js";
import { words } from "../words.js";

/**
 * @param {() => Party} party
 * @param {Face} seat
 * @param {() => void} redraw
 */
export function personButton(party, seat, redraw) {
  const { game, seats, headStarts, setHeadStarts, isHere } = party();
  if (seat.bot && !setHeadStarts) return avatar(seats, seat);
  const headStart = setHeadStarts && headStarts[seats.findIndex(({ id }) => id === seat.id)];
  const doesSums = !seat.bot && isHere(seat) && profileOf(seat.name).sums;
  const open = async () => {
    const [{ openPerson }] = await Promise.all([
      lazily(import("./person.js")),
      loadStyles("person"),
    ]);
    openPerson(party, seat.id, redraw);
  };
  const label = (seat.bot ? words.person.openBot : words.person.open)({
    name: isolate(shownName(seats, seat)),
  });
  return h(
    "button.person-button",
    {
      type: "button",
      key: `person-button-${seat.id}`,
      title: label,
      "aria-label": label,
      onclick: () => attempt(open),
    },
    avatar(seats, seat),
    h(
      "span.badge",
      null,
      headStart ? words.games[game.name].headStartMark({ count: headStart }) : icon("pencil"),
    ),
    doesSums && h("span.badge.upper", null, icon("sums")),
  );
}
