import assert from "node:assert/strict";
import { test } from "node:test";
import { paragraphs } from "../../src/dicetable/pages/js/games/lumps/coach.js";
import { speak } from "./speaking.js";

speak("en");

const view = {
  state: { dice: [1, 2, 3, 5, 8, 8, 5, 8] },
  board: { faces: [4, 4, 6, 6, 8, 8, 10, 10] },
};
const option = (move, more) => ({
  ...{ move, outcomes: { 9: 0.5, 31: 0.5 }, average: 20.04, low: 9, held: 0 },
  ...{ aim: null, best_aim: null, ...more },
});
const best = option("keep d e f h", { aim: { kind: "run", count: 0, chance: 0.1 } });

test("keeps of the same values are told apart by their dice", () => {
  const [first, second] = paragraphs(view, best, option("keep e f g h"));
  assert.match(first, /^Best: Keep 5 8 8 8 \(5 on a d6\)\./);
  assert.match(second, /^Next best: Keep 5 8 8 8 \(5 on a d10\)\./);
  assert.match(paragraphs(view, best, option("keep a e f h"))[0], /^Best: Keep 5 8 8 8\./);
});

test("the best's aim is the one against the choice that it is compared with", () => {
  const own = option("keep a b c d", { best_aim: { kind: "group", value: 8, chance: 0.3 } });
  assert.match(paragraphs(view, best, own, true)[0], /another 8, and gets one 30%/);
});

test("a gap is between the averages as they are shown", () => {
  const said = (average) => paragraphs(view, best, option("keep a b c d", { average }))[1];
  assert.match(said(19.86), /0\.1 points less/);
  assert.match(said(19.96), /about the same/);
  assert.match(said(20.3), /about the same/);
  assert.match(said(21), /1\.0 points more, but/);
});
