// The best few moves, beside the player's own choice.

import { button } from "../lib/controls.js";
import { attempt, openPanel } from "../lib/dialogs.js";
import { h } from "../lib/dom.js";
import { words } from "../words.js";
import { momentOf } from "./moment.js";
import { certainty, figureFor } from "./figures.js";

const SHOWN = 3;
// A smaller difference is rounding.
const SAME = 1e-9;

/**
 * @param {import("./stage.js").LiveStage} stage
 * @param {string | null} chosen
 * @param {(move: string) => void} take
 */
export async function openHint(stage, chosen, take) {
  const { coach } = words;
  const { view, game } = stage;
  /** @type {Api.Hint | null} */
  let advice = null;

  const panel = openPanel(coach.hint, ({ close }) => {
    if (momentOf(stage.view) !== momentOf(view)) close();
    if (!advice) return h("p.note", { role: "status" }, coach.thinking);
    const { goal, options, chosen: own } = advice;
    const best = options.slice(0, SHOWN);
    const figure = figureFor(
      goal,
      [...best, ...(own ? [own] : [])].map(({ value }) => value),
    );
    const worth = (/** @type {Api.Valued} */ { value }) => coach.worth[goal](figure(value));
    const verdicts = coach.verdicts[goal];
    const verdict = !own
      ? verdicts.best(figure(best[0].value))
      : Math.abs(own.value - best[0].value) < SAME
        ? verdicts.alreadyBest(figure(own.value))
        : verdicts.against(figure(best[0].value), figure(own.value));
    const rows = best.map((option) => {
      const onclick = () => {
        close();
        take(option.move);
      };
      return h(
        "button.option",
        { type: "button", onclick },
        game.drawMove(view, option.move),
        h("b", null, worth(option)),
      );
    });
    return [
      h("p", { role: "status" }, verdict),
      h("div.stack", null, rows),
      h("p.note", null, `${coach.tapOne} ${certainty(advice)}`),
    ];
  });

  const wanted = new AbortController();
  void panel.closed.then(() => wanted.abort());
  await attempt(async () => {
    try {
      advice = await stage.client.send("hint", { version: view.version, chosen }, wanted.signal);
      panel.redraw();
    } finally {
      if (!advice) panel.close();
    }
  });
}

/**
 * @param {Stage} stage
 * @param {() => void} ask
 */
export function hintButton({ view, busy }, ask) {
  return (
    view.settings.hints &&
    button(words.coach.hint, ask, {
      icon: "bulb",
      iconOnly: true,
      key: "hint",
      shortcut: "?",
      disabled: busy,
    })
  );
}
