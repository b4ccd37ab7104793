// Under a name, when playing with a child: their sums and their head start.

import { isolate } from "../i18n/formats.js";
import { messages } from "../i18n/messages.js";
import { headStartStep, mostHeadStart } from "../kit/options.js";
import { shownName } from "../kit/people.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";

/** @type {(party: Party, seat: Face) => Child} */
export function childRow(party, seat) {
  const { game, rules, seats, headStarts } = party;
  const [now, most] = [headStarts[seat.id], mostHeadStart(game, rules)];
  /** @type {(label: string, icon: "minus" | "plus", steps: number) => Child} */
  function stepper(label, icon, steps) {
    const to = Math.min(Math.max(now + steps * headStartStep(most), 0), most);
    const set = () => party.setHeadStarts?.(Object.assign([...headStarts], { [seat.id]: to }));
    return button(label, set, { icon, iconOnly: true, look: "quiet", disabled: to === now });
  }
  const mark = now ? messages.games[game.name].headStartMark({ count: now }) : 0;
  return h(
    "li",
    { key: `child-${seat.id}` },
    h(
      "div.child-row",
      { role: "group", "aria-label": isolate(shownName(seats, seat)) },
      button(messages.child.sums, () => party.setSums(seat, !seat.sums), {
        icon: seat.sums ? "check" : "sums",
        isOn: Boolean(seat.sums),
      }),
      stepper(messages.headStart.less, "minus", -1),
      h("span", { role: "status" }, h("small", null, messages.headStart.label), h("b", null, mark)),
      stepper(messages.headStart.more, "plus", 1),
    ),
  );
}
