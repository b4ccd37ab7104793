// Brings what an earlier release left in localStorage up to date, before any screen reads it.

import { UNNAMED } from "./kit/people.js";
import { nameKey } from "./platform/profiles.js";
import { knownTable, load, namesAfter, save } from "./platform/storage.js";
import { isTransient } from "./transport/refusal.js";
import { request } from "./transport/transport.js";

/**
 * A solitaire best with no name in its key goes to whoever played that game. If the game's table is
 * gone, it goes to the first name on the home page.
 */
export async function migrateStorage() {
  for (const options of namesAfter("best:").filter((key) => /^{[^}]*}$/.test(key))) {
    const best = load(`best:${options}`, { turns: 0, game: "" });
    const [code, game] = best.game.split(" ");
    let name = load("plan", { names: [""] }).names?.[0] || UNNAMED;
    try {
      const asked = { code, token: knownTable(code).token, game: Number(game), limit: 1 };
      if (code) [name] = (await request("events", asked)).players;
    } catch (error) {
      if (isTransient(error)) return;
    }
    const key = `best:${options} ${nameKey(name)}`;
    if (best.turns < (load(key, { turns: null }).turns ?? Infinity)) save(key, best);
    save(`best:${options}`, null);
  }
}
