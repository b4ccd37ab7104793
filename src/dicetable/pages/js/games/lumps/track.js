// The race on a shared screen. Lanes stay in seat order in the page, and track.css moves each to
// its row, so that a change of score or place is always a transition.

import { messages } from "../../i18n/messages.js";
import { nameplate } from "../../kit/people.js";
import { placeBadge } from "../../kit/ranking.js";
import { h } from "../../ui/dom.js";
import { absenceOf } from "./scores.js";

/** @param {Stage<LumpsView>} stage */
export function track(stage) {
  const { view } = stage;
  const { scores, turn, winner } = view.state;
  const seats = [...scores.keys()];
  const running = seats.filter((seat) => !absenceOf(view, seat));
  // Lanes change places once, as a reveal ends. Until then they would only cross each other.
  const { turns = [], shown = 0 } = view.reveal ?? {};
  const unranked = shown < turns.length ? turns.slice(0, shown) : [];
  const ranked = scores.map(
    (total, seat) => total - (unranked.find((one) => one.seat === seat)?.points ?? 0),
  );
  const places = seats.map((seat) =>
    running.includes(seat)
      ? 1 + running.filter((other) => ranked[other] > ranked[seat]).length
      : view.board.places[seat],
  );
  const order = [...seats].sort((one, other) => places[one] - places[other]);
  const target = Number(view.rules.target);
  // A game can go on past the target, and then the finish line moves back.
  const length = Math.max(target, ...scores);

  const lanes = seats.map((seat) => {
    const [animal, ...name] = nameplate(view, seat);
    const note = absenceOf(view, seat) || stage.seatNote?.(seat);
    const share = scores[seat] / length;
    const isUp =
      view.round && !view.reveal && winner === null
        ? !!view.round[seat]?.awaiting
        : seat === (turn ?? winner);
    const props = {
      key: `lane-${view.seats[seat].id}`,
      "data-lane": seat,
      "aria-current": (isUp && winner === null) || null,
      classes: { active: isUp, out: absenceOf(view, seat) },
      style: { "--row": order.indexOf(seat), "--share": share },
    };
    // A new score makes a new runner, which starts to gallop.
    const runner = h("span.runner", null, h("span", { key: `at-${scores[seat]}` }, animal));
    return h(
      "li.lane",
      props,
      placeBadge(places[seat]),
      h("span.plate", null, name),
      h("span.rail", null, runner, note && h("small", { classes: { behind: share > 0.5 } }, note)),
      h("b.figure", null, scores[seat]),
    );
  });
  const style = { "--count": seats.length, "--goal": target / length };
  const props = { key: "track", "aria-label": messages.table.players, tabindex: 0, style };
  // Places say nothing while all are level, and are out of date in mid-reveal.
  const classes = { unplaced: unranked.length > 0 || places.every((place) => place === 1) };
  return h("section.race.scrolls", props, h("ol", { classes }, lanes));
}
