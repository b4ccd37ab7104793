// "Make it fair": the head start that evens out a game of two.

import { series } from "../../i18n/formats.js";
import { messages } from "../../i18n/messages.js";
import { chanceOf } from "../../kit/figures.js";
import { avatar, colourOf, namesOf } from "../../kit/people.js";
import { profileOf, saveProfile } from "../../kit/profiles.js";
import { request } from "../../transport/transport.js";
import { button, segments, setting, toggle } from "../../ui/controls.js";
import { openPanel } from "../../ui/dialogs.js";
import { h } from "../../ui/dom.js";

/** @param {() => Party} partyNow */
export function openFairStart(partyNow) {
  const { fair } = messages;
  const { game, rules, seats, isDrawn = false } = partyNow();
  const names = namesOf(seats);
  const levels = seats.map(({ name, bot }) => bot ?? profileOf(name).level ?? "casual");
  let eitherStarts = isDrawn;
  /** The proposal, or why there is none. @type {Api.FairStart | string} */
  let proposal = messages.coach.thinking;
  let asking = new AbortController();

  async function ask() {
    asking.abort();
    const { signal } = (asking = new AbortController());
    proposal = messages.coach.thinking;
    panel.redraw();
    const question = { game: game.name, rules, levels, either_starts: eitherStarts };
    const answer = await request("fair_start", question, signal).catch((error) => error.message);
    if (signal.aborted) return;
    proposal = answer;
    panel.redraw();
  }

  /** @type {(label: string, chances: number[]) => Child} */
  function split(label, chances) {
    const first = Math.min(Math.max(Math.round(chances[0] * 100), 1), 99);
    const shares = [first, 100 - first].map((share) => chanceOf(share / 100));
    const sides = seats.map((seat, place) =>
      h(
        "span",
        {
          style: {
            "flex-grow": chances[place],
            background: `var(--seat-${colourOf(seats, seat)})`,
          },
        },
        avatar(seats, seat),
        shares[place],
      ),
    );
    const spoken = series(names.map((name, place) => `${name} ${shares[place]}`));
    return [h("small", null, label), h("div.split", { role: "img", "aria-label": spoken }, sides)];
  }

  /** @param {Api.FairStart} found */
  function outcome({ head_start, chances, without, by_starter }) {
    const ahead = head_start.findIndex(Boolean);
    if (ahead < 0) return [h("b", null, fair.alreadyEven), split(fair.chances, chances)];
    const amount = messages.games[game.name].headStart({ count: head_start[ahead] });
    return [
      h("b", null, messages.headStart.of({ name: names[ahead], amount })),
      split(fair.without, without),
      split(fair.with, chances),
      h(
        "small",
        null,
        eitherStarts
          ? fair.eachWay({
              name: names[ahead],
              first: chanceOf(by_starter[ahead][ahead]),
              second: chanceOf(by_starter[1 - ahead][ahead]),
            })
          : fair.rematch({ name: names[1], chance: chanceOf(by_starter[1][1]) }),
      ),
    ];
  }

  const panel = openPanel(fair.title, ({ close }) => {
    // The proposal is for these two, in this order.
    if (String(partyNow().seats.map(({ id }) => id)) !== String(seats.map(({ id }) => id)))
      queueMicrotask(close);
    const choosers = seats.map(({ name, bot }, place) => {
      const choose = (/** @type {string} */ level) => {
        levels[place] = level;
        saveProfile(name, { level });
        void ask();
      };
      const label = fair.playsLike({ name: names[place] });
      return (
        !bot &&
        setting(
          label,
          null,
          segments(
            label,
            Object.entries(messages.levels).filter(([level]) => level !== "gentle"),
            levels[place],
            choose,
          ),
        )
      );
    });
    const setEither = (/** @type {boolean} */ isOn) => {
      eitherStarts = isOn;
      void ask();
    };
    const found = typeof proposal === "string" ? null : proposal;
    const use = () => {
      close();
      if (found) partyNow().setHeadStarts?.(found.head_start);
    };
    return [
      choosers,
      toggle(
        fair.either,
        eitherStarts ? fair.eitherNote : fair.firstNote({ name: names[0] }),
        eitherStarts,
        setEither,
      ),
      h(
        "div.proposal",
        { role: "status" },
        found ? outcome(found) : h("p", null, String(proposal)),
      ),
      h("div.row.panel-foot", null, button(fair.use, use, { look: "main", disabled: !found })),
    ];
  });
  void panel.closed.then(() => asking.abort());
  void ask();
}
