import assert from "node:assert/strict";
import { test } from "node:test";
import { Refusal } from "../../src/dicetable/pages/js/transport/refusal.js";
import { speak } from "./speaking.js";

speak("en");

const said = (reason, params, more) =>
  new Refusal({ error: { code: "x", message: "from the server", reason, params, ...more } })
    .message;

test("a refusal is worded from its reason and params", () => {
  assert.equal(said("keep_too_few", { least: 4, chosen: 3 }), "Keep at least 4 dice; you chose 3.");
  assert.equal(said("keep_too_few", { least: 1, chosen: 0 }), "Keep at least 1 die; you chose 0.");
  assert.equal(
    said("die_already_kept", { die: "a", free: ["e", "f", "g"] }),
    "Die a is already kept. Choose from e, f and g.",
  );
  assert.equal(
    said("player_count", { game: "cards", least: 2, most: 20, given: 1 }),
    "Dice & Cards needs 2 to 20 players; this game has 1 player.",
  );
});

test("a move in a record is named before its fault", () => {
  assert.equal(
    said("game_over", { position: 7, move: "roll" }, { position: 7 }),
    'Move 7, "roll": The game is over, so there are no more moves.',
  );
});

test("the server's sentence is only for a reason that the page has never heard of", () => {
  assert.equal(said("from_the_future", {}), "from the server");
});

test("people's text is not read as a placeholder", () => {
  assert.equal(
    said("not_a_card", { given: "{cards} $& #'", cards: [2, "J"] }),
    `"{cards} $& #'" is not a card in this game. The cards are 2 J.`,
  );
  assert.equal(said("name_not_text", { given: [] }), "A name is text, not a list.");
});
