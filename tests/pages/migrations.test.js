import assert from "node:assert/strict";
import { test } from "node:test";
import { migrateStorage } from "../../src/dicetable/pages/js/migrations.js";
import { useEdition } from "../../src/dicetable/pages/js/platform/edition.js";
import { load, namesAfter, save } from "../../src/dicetable/pages/js/platform/storage.js";
import { Refusal } from "../../src/dicetable/pages/js/transport/refusal.js";

const OPTIONS = '{"target":100,"bonus_run":[10,20,30]}';

/** A device with one unnamed best of 5 turns, whose server answers with `reply`. */
function device(reply) {
  globalThis.localStorage = Object.create({
    getItem: (key) => localStorage[key],
    setItem: (key, text) => (localStorage[key] = text),
    removeItem: (key) => delete localStorage[key],
  });
  const request = async () => (reply instanceof Error ? Promise.reject(reply) : reply);
  useEdition({ transport: { request } });
  save(`best:${OPTIONS}`, { turns: 5, game: "ACDEFH 2", before: null });
  save("plan", { names: ["Gran"] });
}

const bests = () => namesAfter("best:").map((key) => [key, load(`best:${key}`).turns]);

test("an unnamed best goes to whoever played that game", async () => {
  device({ players: ["Zoë"] });
  await migrateStorage();
  assert.deepEqual(bests(), [[`${OPTIONS} zoë`, 5]]);
});

test("if its table is gone, it goes to the first name on the home page", async () => {
  device(Refusal.of("no_such_table"));
  await migrateStorage();
  assert.deepEqual(bests(), [[`${OPTIONS} gran`, 5]]);
});

test("it waits for the next visit while the server cannot be reached", async () => {
  device(Refusal.of("unreachable"));
  await migrateStorage();
  assert.deepEqual(bests(), [[OPTIONS, 5]]);
});

test("it never replaces a better one", async () => {
  device({ players: ["Zoë"] });
  save(`best:${OPTIONS} zoë`, { turns: 4, game: "", before: null });
  await migrateStorage();
  assert.deepEqual(bests(), [[`${OPTIONS} zoë`, 4]]);
});
