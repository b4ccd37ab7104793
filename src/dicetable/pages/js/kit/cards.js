// Playing cards. The game knows only ranks; suits are there for the look.
// Each has a classic face and a large-print one, and the style sheet shows whichever suits its size.

import { messages } from "../i18n/messages.js";
import { h } from "../ui/dom.js";

// Spade, heart, club and diamond, about 20 units tall, around the origin.
const SUITS = [
  "M0-10C3-5 9-2 9 3 9 7 3 8 1 4 1 7 2 9 4 10H-4C-2 9-1 7-1 4-3 8-9 7-9 3-9-2-3-5 0-10Z",
  "M0 10C-3 5-9.5 1-9.5-4.5-9.5-10-2-11 0-5 2-11 9.5-10 9.5-4.5 9.5 1 3 5 0 10Z",
  "M-2.5-1.5A4.6 4.6 0 1 1 2.5-1.5 4.6 4.6 0 1 1 1 4C1 7 2 9 4 10H-4C-2 9-1 7-1 4A4.6 4.6 0 1 1-2.5-1.5Z",
  "M0-10.5Q3-5 8 0 3 5 0 10.5-3 5-8 0-3-5 0-10.5Z",
];
// In place of a suit, for a real card: the table was never told its suit.
const SPOT = "M0-6.5a6.5 6.5 0 1 0 .01 0Z";

/** The heights of the pips in the side columns, and in the middle one. @type {Record<number, number[][]>} */
const PIPS = {
  2: [[], [34, 106]],
  3: [[], [34, 70, 106]],
  4: [[34, 106], []],
  5: [[34, 106], [70]],
  6: [[34, 70, 106], []],
  8: [
    [34, 70, 106],
    [52, 88],
  ],
  9: [[31, 57, 83, 109], [70]],
  10: [
    [31, 57, 83, 109],
    [44, 96],
  ],
};

/** A jack's cap and a queen's crown. @type {Record<number, string>} */
const HEADWEAR = {
  11: "M40 56Q38 41 52 42L66 33Q64 40 60 44 63 50 60 56Z",
  12: "M40 56 37 38 45 46 50 34 55 46 63 38 60 56Z",
};

/** @type {Map<string, HTMLElement>} */
const drawn = new Map();

/**
 * @param {number} rank
 * @param {number | null} suit 0 to 3.
 */
export function card(rank, suit) {
  const name = `${messages.cards.index({ card: rank })} ${suit}`;
  if (!drawn.has(name)) drawn.set(name, draw(rank, suit));
  return /** @type {HTMLElement} */ (drawn.get(name)?.cloneNode(true));
}

/**
 * @param {number} rank
 * @param {number | null} suit
 */
function draw(rank, suit) {
  /** @type {(x: number, y: number, scale: number, upright?: boolean) => HTMLElement} */
  const pip = (x, y, scale, upright = y <= 70) =>
    h("path", {
      d: suit === null ? SPOT : SUITS[suit],
      transform: `translate(${x} ${y}) scale(${upright ? scale : -scale})`,
    });
  /** @type {(x: number, y: number, widest: number) => HTMLElement} */
  const index = (x, y, widest) =>
    h(
      "text",
      { x, y, textLength: rank === 10 && widest, lengthAdjust: "spacingAndGlyphs" },
      messages.cards.index({ card: rank }),
    );
  /** A jack or a queen shows what it counts, in place of its suit. @type {(x: number, y: number) => Child} */
  const worth = (x, y) => rank in HEADWEAR && h("text.worth", { x, y }, rank);
  /** @param {number} degrees */
  const corner = (degrees) =>
    h(
      "g",
      { transform: `rotate(${degrees} 50 70)` },
      index(17, 31, 26),
      worth(17, 54) || pip(17, 46, 0.85),
    );
  const [sides, middle] = PIPS[rank] ?? [[], []];
  const court = rank in HEADWEAR && [
    h("rect.frame", { x: 32, y: 26, width: 36, height: 88, rx: 3 }),
    h("path", { d: "M33 113V92Q35 77 50 76 65 77 67 92V113Z" }),
    h("circle.skin", { cx: 50, cy: 64, r: 11 }),
    h("path.gilt", { d: HEADWEAR[rank] }),
    h("path.features", { d: "M46 63v1M54 63v1M47 69q3 2 6 0" }),
    h("g.gilt", null, pip(50, 96, 0.8, true)),
  ];
  return h(
    "svg.card",
    { viewBox: "0 0 100 140", "aria-hidden": true, classes: { red: Number(suit) % 2 === 1 } },
    h("rect.paper", { x: 1, y: 1, width: 98, height: 138, rx: 9 }),
    h(
      "g.classic",
      null,
      corner(0),
      corner(180),
      sides.map((y) => [pip(39, y, 0.8), pip(61, y, 0.8)]),
      middle.map((y) => pip(50, y, sides.length ? 0.8 : 1.1)),
      court,
    ),
    h("g.large-print", null, index(33, 60, 54), worth(33, 120) || pip(33, 100, 2.2, true)),
  );
}
