// The best few moves, beside the player's own choice, and why.

import { messages, sentences } from "../i18n/messages.js";
import { certainty, comparing } from "../kit/figures.js";
import { momentOf } from "../kit/moment.js";
import { attempt, openPanel } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";

const SHOWN = 3;
// A smaller difference is rounding.
const SAME = 1e-9;

/** @typedef {(wanted: AbortSignal) => Promise<Api.Hint>} Ask */

/**
 * @param {GameCoach} coach
 * @param {Stage} stage
 * @param {Ask} ask
 * @param {(move: string) => void} take
 */
export function openHint(coach, stage, ask, take) {
  const { view } = stage;
  return openAdvice(messages.coach.hint, ask, (advice, close) => {
    if (momentOf(stage.view) !== momentOf(view)) close();
    return advice && contents(coach, view, advice, (move) => (close(), take(move)));
  });
}

/** On a choice that was made afresh. @type {(coach: GameCoach, view: View, ask: Ask) => Promise<void>} */
export const openVerdict = (coach, view, ask) =>
  openAdvice(messages.review.verdict, ask, (advice) => advice && contents(coach, view, advice));

/**
 * @param {string} title
 * @param {Ask} ask
 * @param {(advice: Api.Hint | null, close: () => void) => Child} draw
 */
async function openAdvice(title, ask, draw) {
  /** @type {Api.Hint | null} */
  let advice = null;
  const panel = openPanel(
    title,
    ({ close }) => draw(advice, close) ?? h("p.note", { role: "status" }, messages.coach.thinking),
  );
  const wanted = new AbortController();
  void panel.closed.then(() => wanted.abort());
  await attempt(async () => {
    try {
      advice = await ask(wanted.signal);
      panel.redraw();
    } finally {
      if (!advice) panel.close();
    }
  });
}

/**
 * @param {GameCoach} coach
 * @param {View} view
 * @param {Api.Hint} advice
 * @param {(move: string) => void} [take]
 */
function contents(coach, view, advice, take) {
  const { goal, options, chosen: own } = advice;
  const best = options.slice(0, SHOWN);
  const { worth, verdict } = comparing(
    goal,
    [...best, ...(own ? [own] : [])].map(({ value }) => value),
  );
  const isWorse = own !== null && Math.abs(own.value - best[0].value) >= SAME;
  const rows = best.map(({ move, value }) =>
    h(
      take ? "button.option" : "div.option",
      take && { type: "button", onclick: () => take(move) },
      coach.drawMove(view, move),
      h("b", null, worth(value)),
    ),
  );
  return [
    h("p", { role: "status" }, verdict(best[0].value, own?.value, isWorse)),
    h("div.stack", { key: "best" }, rows[0]),
    h(
      "div.reasons",
      { tabindex: 0 },
      coach.reasons(view, best[0], isWorse ? own : best[1], isWorse),
    ),
    h("div.stack", { key: "others" }, rows.slice(1)),
    h("p.note", null, sentences(take && messages.coach.tapOne, certainty(advice))),
  ];
}
