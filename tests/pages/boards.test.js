import assert from "node:assert/strict";
import { test } from "node:test";
import { handsSoFar } from "../../src/dicetable/pages/js/games/cards/entry.js";
import { seating } from "../../src/dicetable/pages/js/games/cards/hands.js";
import { verdict } from "../../src/dicetable/pages/js/games/lumps/narration.js";
import { speak } from "./speaking.js";

speak("en");

const solitaire = (turns, target) => ({
  seats: [{ name: "Ana" }],
  state: { winner: 0, scores: [target], turns: [turns] },
  board: { grade: null, ungraded_by: ["target"] },
});

test("one's own hand is nearest, and the rest follow as a throw travels", () => {
  assert.deepEqual(seating(4, [2]), { near: [2], far: [3, 0, 1] });
  assert.deepEqual(seating(3, [0, 1, 2]), { near: [], far: [0, 1, 2] });
});

test("a deal is tapped in one hand after another", () => {
  const view = { board: { hand_sizes: [2, 2] } };
  assert.deepEqual(handsSoFar(view, [12, 5, 9]), { hands: [[5, 12], [9]], seat: 1, missing: 1 });
});

test("a solitaire is compared with its player's best, once the book has said", () => {
  const told = (best) => verdict(solitaire(5, 10), [0], null, best);
  assert.equal(told({ toBeat: 6 }).details.at(-1), "A new personal best.");
  assert.equal(told({ toBeat: null }).details.at(-1), "Now you have a result to beat.");
  assert.equal(told({ toBeat: 5 }).details.at(-1), "Your best with these options: 5 turns.");
  assert.doesNotMatch(JSON.stringify(told(undefined)), /best/);
});

test("a helped game says that it sets no best", () => {
  const helped = { ...solitaire(5, 10), assisted: true, hinted: true };
  assert.match(verdict(helped, [0], null, null).details.at(-1), /sets no best/);
});

test("a first result has its grade, kindly, and odds that are no percentage", () => {
  const novice = { ...solitaire(6, 100), board: { grade: "novice" } };
  assert.deepEqual(verdict(novice, [0], { grade_odds: { novice: 0.77 } }, { toBeat: null }), {
    headline: "Novice, this time",
    details: [
      "100 points in 6 turns",
      "Expert takes five turns or fewer. Even a perfect player is a novice in 8 games out of 10.",
      "Now you have a result to beat.",
    ],
  });
});
