// Was it luck or was it play? The review of a finished game.

import { Decimal, number, signed } from "../i18n/formats.js";
import { messages } from "../i18n/messages.js";
import { accuracyOf, certainty, chanceOf, comparing } from "../kit/figures.js";
import { lineChart } from "../ui/chart.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";

/**
 * @typedef {object} Replay
 * @property {GameCoach} coach
 * @property {string[]} names
 * @property {{name: string, colour: string}[]} lines
 * @property {number} at
 * @property {(position: number) => View} viewAt
 * @property {Set<number>} revealed
 * @property {(position: number) => void} reveal
 * @property {(position: number, toTry?: boolean) => void} show
 */

/**
 * @param {Review} review
 * @param {Replay} replay
 */
export function reviewSections(review, replay) {
  const { goal, opening, moves } = review;
  const chart = lineChart({
    label: messages.review.goals[goal].chart,
    lines: replay.lines,
    points: [opening, ...moves.map(({ values }) => values)],
    at: replay.at,
    ...(goal === "win"
      ? { top: 1, format: (value) => chanceOf(value) }
      : { format: (value) => number(value, { maximumFractionDigits: 1 }) }),
  });
  const costliest = review.costliest.map((position) =>
    mistake(goal, /** @type {Required<Api.ReviewedMove>} */ (moves[position - 1]), replay),
  );
  return [
    h("section.card-panel", { key: "chances" }, chart, h("p.note", null, certainty(review))),
    h(
      "section.card-panel",
      { key: "luck" },
      h("h2", null, messages.review.luckOrChoices),
      h("p.note", null, messages.review.goals[goal].explained),
      luckAndChoices(review, replay.names),
      h("p.note", null, messages.review.accuracyNote),
    ),
    h(
      "section.card-panel",
      { key: "costliest" },
      h("h2", null, messages.review.costliest),
      costliest.length ? h("ol.mistakes", null, costliest) : h("p", null, messages.review.flawless),
    ),
  ];
}

/**
 * @param {Review} review
 * @param {string[]} names
 */
function luckAndChoices({ goal, players, opening, moves }, names) {
  // Any change in a player's chance that is not their own luck or choice came from others' turns.
  const others = players.map(
    ({ luck, lost, error }, seat) =>
      moves[moves.length - 1].values[seat] - opening[seat] - luck + lost - error,
  );
  const hasOthers = goal === "win" && others.some((gain) => Math.abs(gain) >= 0.0005);
  const hasError = players.some(({ error }) => Math.abs(error) >= 0.0005);
  const widest = Math.max(
    ...players.flatMap(({ luck, lost, error }) => [Math.abs(luck), lost, Math.abs(error)]),
    ...(hasOthers ? others.map(Math.abs) : []),
    1e-9,
  );
  /** @type {(label: string, gain: number) => Child} */
  const bar = (label, gain) => [
    h("span", null, label),
    h(
      "span.swing",
      { classes: { loss: gain < 0 }, style: { "--share": Math.abs(gain) / widest } },
      h("span"),
    ),
    h("b", null, gainOf(goal, gain)),
  ];
  const rows = players.map(({ luck, lost, error, accuracy }, seat) =>
    h(
      "li",
      null,
      h("b.name", null, names[seat]),
      h("span.accuracy", null, accuracy !== null && accuracyOf(accuracy)),
      bar(messages.review.luck, luck),
      bar(messages.review.choices, -lost),
      hasOthers && bar(messages.review.others, others[seat]),
      hasError && bar(messages.review.error, error),
    ),
  );
  return h("ul.swings", null, rows);
}

/** @type {(goal: string, gain: number) => string} */
function gainOf(goal, gain) {
  if (goal === "win") return signed(gain, { style: "percent", maximumFractionDigits: 1 });
  const { saved, cost } = messages.review;
  return (gain > 0 ? saved : cost)({ turns: new Decimal(Math.abs(gain), 2) });
}

/**
 * @param {string} goal
 * @param {Required<Api.ReviewedMove>} choice
 * @param {Replay} replay
 */
function mistake(goal, { position, seat, move, value, best, best_value }, replay) {
  const before = replay.viewAt(position - 1);
  const isRevealed = replay.revealed.has(position);
  const { worth } = comparing(goal, [value, best_value]);
  /** @type {(label: string, move: string, value: number) => Child} */
  const option = (label, move, value) =>
    h(
      "div.option",
      null,
      replay.coach.drawMove(before, move),
      h("span.caption", null, h("small", null, label), h("b", null, worth(value))),
    );
  return h(
    "li.stack",
    null,
    h(
      "div.rules-line",
      null,
      h("b", null, messages.review.choice({ name: replay.names[seat], position })),
      button(messages.review.show, () => replay.show(position - 1), { key: `show-${position}` }),
    ),
    option(messages.review.played, move, value),
    isRevealed && option(messages.review.better, best, best_value),
    h(
      "div.tiles",
      null,
      button(messages.review.tryIt, () => replay.show(position - 1, true), {
        icon: "rethrow",
        key: `try-${position}`,
      }),
      !isRevealed &&
        button(messages.review.reveal, () => replay.reveal(position), {
          icon: "bulb",
          key: `reveal-${position}`,
        }),
    ),
  );
}
