// "I do the sums" in Lumps: what does each group score?

import { series } from "../../i18n/formats.js";
import { messages } from "../../i18n/messages.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { partName } from "./narration.js";
import { scoredDice } from "./score-line.js";
import { LETTERS, plainDie, pointsTag, tray } from "./tray.js";

const CHOICES = 5;

/** @typedef {import("../../kit/sums.js").Sums} Sums */

/** What each die of a group has brought it to: the first alone is worth nothing. @param {Part} part */
const countedOut = ({ count, points }) =>
  Array.from({ length: count }, (_, place) => (place * points) / (count - 1));

/**
 * The right answer among the likeliest slips, in rising order.
 * @param {Part} part
 * @param {number} salt So that the same group does not always have its answer in the same place.
 */
export function answersFor({ value, count, points }, salt) {
  const below = [points - value, points - 1, points - 2, points - 3, points - 4];
  const above = [value * count, points + 1, value + count, points + 2, points + 3, points + 4];
  const lower = [...new Set(below)].filter((one) => one >= 0).slice(0, salt % (CHOICES - 1));
  const higher = [...new Set(above)].filter((one) => one > points);
  return [...lower, points, ...higher].slice(0, CHOICES).sort((one, other) => one - other);
}

/**
 * @param {Sums} sums
 * @param {TableEvent} event
 * @param {() => void} onShown
 */
export async function askAbout(sums, event, onShown) {
  const groups = event.scored?.parts.filter(({ kind }) => kind === "group") ?? [];
  for (const [place, part] of groups.entries()) {
    const steps = countedOut(part);
    const asked = sums.ask({
      seat: event.seat,
      position: event.position,
      part: place,
      right: [part.points],
      prompt: () => messages.sums.group({ group: partName(part) }),
      help: () => messages.sums.groupCounted({ step: steps[1], steps: series(steps) }),
      about: { event, part, done: groups.slice(0, place) },
    });
    if (!place) onShown();
    await asked;
  }
}

/**
 * @param {LumpsView} view
 * @param {Sums} sums
 */
export function drawQuestion(view, sums) {
  const { about, prompt, help, wrong, found } = /** @type {NonNullable<Sums["question"]>} */ (
    sums.question
  );
  /** @type {{event: TableEvent, part: Part, done: Part[]}} */
  const { event, part, done } = about;
  const dice = scoredDice(view, event);
  const group = dice.filter(({ value }) => value === part.value);
  const isCounted = wrong.length > 0;
  const draw = (/** @type {import("./tray.js").Die} */ one) => {
    const step = isCounted && group.includes(one) && countedOut(part)[group.indexOf(one)];
    const drawn = plainDie(one, step !== false && h("b.counted", null, step));
    drawn.classList.toggle("aside", !group.includes(one));
    return drawn;
  };
  const tag = (/** @type {Part} */ one) =>
    done.includes(one) || (one === part && found !== null)
      ? pointsTag(one)
      : one === part && h("span.tag.asked", { "aria-hidden": true }, "?");
  const parts = event.scored?.parts.filter(({ kind }) => kind === "group");
  const answers = answersFor(part, event.position + part.value).map((answer, place) =>
    button(
      [
        answer,
        answer === found && icon("check"),
        h("kbd.for-keyboards", { "aria-hidden": true }, LETTERS[place]),
      ],
      () => sums.answer(answer),
      {
        look: answer === found ? "key.answer.found" : "key.answer",
        key: `answer-${place}`,
        shortcut: LETTERS[place].toUpperCase(),
        disabled: wrong.includes(answer),
      },
    ),
  );
  return {
    felt: [
      tray("scored", dice, { parts, tag, draw }),
      h(
        "p.question",
        { tabindex: -1 },
        h("b", null, prompt()),
        h("span", null, isCounted && help()),
      ),
    ],
    controls: h("div.row.answers", { role: "group", "aria-label": prompt() }, answers),
  };
}
