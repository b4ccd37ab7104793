import assert from "node:assert/strict";
import { test } from "node:test";
import { isCopyOf, isNewer } from "../../src/dicetable/pages/js/book/versions.js";

const game = (changed, facts, id = "a") => ({
  ...{ id, changed },
  facts: { content: "x", played: "2026-01-05", ended: false, assisted: false, seats: [], ...facts },
});

test("of two versions of a game the later stands, and the same one is no news", () => {
  assert.equal(isNewer(game(2, { content: "y" }), game(1)), true);
  assert.equal(isNewer(game(2, { ended: true }), game(1)), true);
  assert.equal(isNewer(game(1), game(2, { content: "y" })), false);
  assert.equal(isNewer(game(2), game(1)), false);
});

test("a finished game stands, whatever the clocks say", () => {
  const won = { content: "y", seats: [{ won: true }] };
  assert.equal(isNewer(game(2), game(1, won)), false);
  assert.equal(isNewer(game(1, won), game(2)), true);
});

test("a copy is an upload of the same play, on the same date or on none", () => {
  const copies = [
    {},
    { played: null },
    { played: "2026-01-06" },
    { content: "y" },
    { is_copy: false },
  ];
  assert.deepEqual(
    copies.map((facts) => isCopyOf(game(1, { is_copy: true, ...facts }, "b"), game(1))),
    [true, true, false, false, false],
  );
});
