// The pictures on the How to play page: one turn from start to finish, and some scores.

import { series } from "../../i18n/formats.js";
import { messages } from "../../i18n/messages.js";
import { die } from "../../kit/dice.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { partName, partWithPoints } from "./narration.js";

const FACES = [4, 4, 6, 6, 8, 8, 10, 10];

/**
 * @param {number[]} values The last dice of the set, in letter order.
 * @param {{kept?: number[], caption?: string}} [more]
 */
function picture(values, { kept = [], caption } = {}) {
  const dice = values.map((value, place) =>
    h(
      "span.place",
      null,
      die(FACES[FACES.length - values.length + place], value),
      kept.includes(place) && h("span.tick", null, icon("check")),
    ),
  );
  return h(
    "figure",
    null,
    h(
      "div.line-up",
      { role: "img", "aria-label": messages.how.dice({ values: series(values) }) },
      dice,
    ),
    caption && h("figcaption", null, caption),
  );
}

/** @type {(values: number[], ...parts: [Part["kind"], number, number, number][]) => Child} */
function example(values, ...parts) {
  const reasons = parts.map(([kind, value, count, points]) =>
    (parts.length > 1 ? partWithPoints : partName)({ kind, value, count, points }),
  );
  const total = parts.reduce((sum, one) => sum + one[3], 0);
  return picture(values, {
    caption: messages.how.scores({ parts: series(reasons), points: total }),
  });
}

/** @param {RuleValues} rules */
export function illustrations(rules) {
  const [run] = /** @type {number[]} */ (rules.bonus_run);
  const parity = Number(rules.bonus_parity);
  return {
    dice: [4, 6, 8, 10].map((faces) =>
      h(
        "figure.single",
        null,
        die(faces, faces),
        h("figcaption", null, messages.how.kind({ faces })),
      ),
    ),
    first: picture([3, 3, 6, 6, 1, 5, 9, 2], { kept: [0, 1, 2, 3] }),
    second: picture([6, 2, 7, 4], { kept: [0, 2] }),
    third: example(
      [3, 3, 6, 6, 6, 7, 7, 10],
      ["group", 3, 2, 3],
      ["group", 6, 3, 12],
      ["group", 7, 2, 7],
    ),
    scoring: [
      example([9, 9], ["group", 9, 2, 9]),
      example([5, 5, 5], ["group", 5, 3, 10]),
      example([7, 7, 7, 7], ["group", 7, 4, 21]),
    ],
    bonuses: [
      run > 0 && example([2, 3, 4, 5, 6, 7, 7, 10], ["group", 7, 2, 7], ["run", 2, 6, run]),
      parity > 0 &&
        example(
          [2, 4, 4, 6, 6, 8, 8, 10],
          ["group", 4, 2, 4],
          ["group", 6, 2, 6],
          ["group", 8, 2, 8],
          ["even", 0, 8, parity],
        ),
    ],
  };
}
