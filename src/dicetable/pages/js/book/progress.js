// On a person's page: their accuracy, their solitaires, and their costliest habit with its cure.

import { loadCoach, loadGame } from "../games/registry.js";
import { Decimal } from "../i18n/formats.js";
import { messages } from "../i18n/messages.js";
import { accuracyOf, wholeMark } from "../kit/figures.js";
import { namesOf } from "../kit/people.js";
import { lastView } from "../kit/recorded-view.js";
import { lineChart } from "../ui/chart.js";
import { fold } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { fetchProgress, recordUpTo } from "./assessments.js";

// As in docs/strategy.md.
const FOUR_RULES = ["matches", "spares", "low_pairs", "runs"];

/**
 * Starts the work, and gives what draws it as far as it has come.
 * @param {import("./collect.js").OpenBook} opened
 * @param {Api.Person} person
 * @param {AbortSignal} signal
 * @param {() => void} redraw
 */
export function createProgress(opened, person, signal, redraw) {
  const { progress: text } = messages;
  /** Or why there is none yet. @type {Api.Progress | string} */
  let progress = messages.coach.thinking;
  /** @type {(() => Child) | null} */
  let example = null;
  let showsRules = false;

  async function load() {
    const found = await fetchProgress(opened, person, signal, (done, all) => {
      progress = text.working({ done, all });
      redraw();
    });
    if (found.habit?.example) example = await loadExample(found.habit.example, signal);
    progress = found;
  }
  void load()
    .catch((error) => (progress = error.message))
    .then(redraw);

  /** @param {Api.Progress} progress */
  function drawHabit({ habit, games_needed: games }) {
    if (!habit) return h("p", null, games ? text.tooFew({ games }) : text.noHabit);
    const { title, cure } = text.habits[habit.name];
    const points = new Decimal(habit.cost, habit.cost < 1 ? 2 : 1);
    return h(
      "section.stack.habit",
      { "data-habit": habit.name },
      h("h3", null, text.habit({ habit: title })),
      h("p", null, text.cost({ points })),
      h("p.cure", null, cure),
      example?.(),
    );
  }

  return () => {
    if (typeof progress === "string") return h("p.note", { role: "status" }, progress);
    const { accuracy, accuracies, solitaires } = progress;
    const rules = FOUR_RULES.map((name) => h("li", null, text.habits[name].cure));
    return [
      accuracy !== null && h("p", { role: "status" }, h("b", null, accuracyOf(accuracy))),
      drawHabit(progress),
      trend(text.accuracies, accuracies.map(wholeMark), 100),
      trend(text.solitaires, solitaires),
      fold(text.rules, showsRules, () => ((showsRules = !showsRules), redraw())),
      showsRules && h("ol.four-rules", null, rules),
    ];
  };
}

/** @type {(label: string, values: number[], top?: number) => Child} */
function trend(label, values, top) {
  const lines = [{ name: messages.progress.latest, colour: "var(--line-0)" }];
  const points = values.map((value) => [value]);
  return points.length > 1 && lineChart({ label, lines, points, at: points.length - 1, top });
}

/**
 * @param {Api.OwnMistake} mistake
 * @param {AbortSignal} signal
 */
async function loadExample(mistake, signal) {
  const { saved, move } = await recordUpTo(mistake);
  const [view, coach] = await Promise.all([
    lastView(saved, signal),
    loadCoach(saved.game),
    loadGame(saved.game),
  ]);
  /** @type {(label: string, picture: Child) => Child} */
  const row = (label, picture) => h("div.option", null, picture, h("small", null, label));
  const scores = namesOf(view.seats).map((name, seat) => `${name}\u00a0${view.state.scores[seat]}`);
  const target = messages.lumps.toTarget({ target: Number(view.rules.target) });
  return () =>
    h(
      "div.stack.mistakes",
      null,
      h("p.note", null, [...scores, target].join(" · ")),
      row(messages.progress.threw, coach.drawThrow?.(view)),
      row(messages.review.played, coach.drawMove(view, move)),
      row(messages.review.better, coach.drawMove(view, mistake.best)),
    );
}
