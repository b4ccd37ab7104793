import assert from "node:assert/strict";
import { test } from "node:test";
import * as cards from "../../src/dicetable/pages/js/games/cards/narration.js";
import * as lumps from "../../src/dicetable/pages/js/games/lumps/narration.js";
import { chanceOf, comparing } from "../../src/dicetable/pages/js/kit/figures.js";
import { namesOf } from "../../src/dicetable/pages/js/kit/people.js";
import { speak } from "./speaking.js";

speak("en");

const NAMES = ["Ana", "Ben"];

test("a Lumps move is told with its parts", () => {
  const parts = [{ kind: "run", value: 2, count: 6, points: 10 }];
  const scored = { points: 10, parts, total: 40, again: false };
  assert.equal(
    lumps.tell({ seat: 1, move: "keep", values: [], scored, out: 0 }, NAMES),
    "Ben kept no more. Ben scored 10 (run 2–7 +10) and has 40. Ana is out.",
  );
});

test("what became of a throw is told", () => {
  const unused = { seat: null, shed: [] };
  assert.equal(cards.outcome(unused, true, NAMES), "A seven: the dice move left.");
  assert.equal(cards.outcome(unused, false, NAMES), "Nobody can use it.");
  assert.equal(cards.outcome({ seat: 1, shed: [4, 4] }, false, NAMES), "Ben shed two 4s.");
});

test("figures have the digits that tell them apart, and only a certainty is 100%", () => {
  const worth = (...values) => values.map(comparing("win", values).worth);
  assert.deepEqual(worth(0.5, 0.6), ["wins 50%", "wins 60%"]);
  assert.deepEqual(worth(0.501, 0.503), ["wins 50.1%", "wins 50.3%"]);
  assert.deepEqual(
    [0.9999, 1, 0.0001].map((one) => chanceOf(one)),
    [">99%", "100%", "<1%"],
  );
});

test("different names stay different, and keep their short forms as seats rotate", () => {
  const short = (names) => namesOf(names.map((name) => ({ name })));
  assert.deepEqual(short(["Great Granny Ann Smith", "Great Granny Sue Smith"]), [
    "Great Gr…Ann",
    "Great Gr…Sue",
  ]);
  const names = ["Ann", "Sue"].flatMap((first) =>
    ["Lee", "May"].map((second) => `Great Granny ${first} ${second} Smith`),
  );
  assert.equal(new Set(short(names)).size, 4);
  assert.deepEqual(short([...names].reverse()).reverse(), short(names));
});

test("long names are shortened, and right-to-left ones fenced off", () => {
  const seats = ["Bartholomew Montgomery", "שרה"].map((name) => ({ name }));
  assert.deepEqual(namesOf(seats), ["Bartholomew", "\u2068שרה\u2069"]);
});
