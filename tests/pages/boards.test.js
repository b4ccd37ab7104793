import assert from "node:assert/strict";
import { test } from "node:test";
import { handsSoFar } from "../../src/dicetable/pages/js/games/cards/entry.js";
import { seating } from "../../src/dicetable/pages/js/games/cards/hands.js";
import { verdict } from "../../src/dicetable/pages/js/games/lumps/narration.js";
import { bestBefore, saveBest } from "../../src/dicetable/pages/js/games/lumps/personal-best.js";
import { speak } from "./speaking.js";

speak("en");

const solitaire = (code, turns, target, name = "Ana") => ({
  ...{ code, game_number: 1, status: "finished", dice: "real", rules: { target } },
  ...{
    seats: [{ name }],
    state: { winner: 0, scores: [target], turns: [turns] },
    board: { grade: null, ungraded_by: ["target"] },
  },
});

test("one's own hand is nearest, and the rest follow as a throw travels", () => {
  assert.deepEqual(seating(4, [2]), { near: [2], far: [3, 0, 1] });
  assert.deepEqual(seating(3, [0, 1, 2]), { near: [], far: [0, 1, 2] });
});

test("a deal is tapped in one hand after another", () => {
  const view = { board: { hand_sizes: [2, 2] } };
  assert.deepEqual(handsSoFar(view, [12, 5, 9]), { hands: [[5, 12], [9]], seat: 1, missing: 1 });
});

test("telling a result saves nothing", () => {
  assert.equal(verdict(solitaire("A", 5, 10), [0]).headline, "A new personal best!");
  assert.equal(bestBefore(solitaire("B", 9, 10)), null);
});

test("a best is saved once, and given up if a correction undoes it", () => {
  for (const [code, turns] of [
    ["A", 5],
    ["B", 3],
    ["B", 3],
  ])
    saveBest(solitaire(code, turns, 20), [0]);
  assert.equal(bestBefore(solitaire("B", 3, 20)), 5);
  assert.equal(bestBefore(solitaire("C", 9, 20)), 3);
  saveBest(solitaire("B", 7, 20), [0]);
  assert.equal(bestBefore(solitaire("C", 9, 20)), 5);
});

test("a watcher's, a helped or an unfinished game sets no best", () => {
  saveBest(solitaire("A", 1, 30), []);
  for (const more of [{ assisted: true }, { ended: true }, { status: "playing" }])
    saveBest({ ...solitaire("A", 1, 30), ...more }, [0]);
  assert.equal(bestBefore(solitaire("B", 9, 30)), null);
});

test("each name has a best of its own", () => {
  saveBest(solitaire("A", 4, 40, "Ana"), [0]);
  assert.equal(bestBefore(solitaire("B", 9, 40, "Ben")), null);
  assert.equal(bestBefore(solitaire("B", 9, 40, "ANA")), 4);
});

test("a new best is not headed Novice, and its odds are no percentage", () => {
  const novice = { ...solitaire("A", 6, 100), board: { grade: "novice" } };
  assert.deepEqual(verdict(novice, [0], { grade_odds: { novice: 0.77 } }), {
    headline: "A new personal best!",
    details: ["100 points in 6 turns", "Even a perfect player is a novice in 8 games out of 10."],
  });
  assert.equal(verdict(novice, []).headline, "Novice");
});

test("a daily game sets a best only as a first try", () => {
  const daily = { ...solitaire("A", 4, 77), daily: "2026-12-25" };
  saveBest(daily, [0]);
  assert.equal(bestBefore(solitaire("B", 9, 77)), null);
  assert.notEqual(verdict(daily, [0]).headline, "A new personal best!");
  saveBest(daily, [0], true);
  assert.equal(bestBefore(solitaire("B", 9, 77)), 4);
  assert.equal(verdict(daily, [0]).headline, "A new personal best!");
});
