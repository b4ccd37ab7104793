// Opening the table that the home page's form describes.

import { openTable } from "../kit/open-table.js";
import { introduce } from "../kit/own-person.js";
import { pictureOf } from "../kit/people.js";
import { findProfiles, saveProfile } from "../kit/profiles.js";
import { request } from "../transport/transport.js";
import { finishRenaming, profileWhileTyping } from "./renaming.js";

/** @param {import("./planner.js").Planner} planner */
export async function openPlanned(planner) {
  await finishRenaming();
  await findProfiles(planner.lineUp.names);
  const { plan } = planner;
  const { game, rules, seats, headStarts } = planner.party();
  if (plan.where === "link") {
    const begun = await request("start_by_link", {
      players: seats.map(({ name }) => name),
      rules: { ...rules, head_start: headStarts },
      hints: plan.hasLinkHints,
    });
    await introduce(seats[0].name);
    return begun;
  }
  const people = seats.map((seat) => {
    const { name, bot, sums } = seat;
    const who = bot ? { bot } : { name, avatar: pictureOf(seats, seat), sums };
    return { ...who, head_starts: planner.headStartsOf(seat) };
  });
  /** @type {Call[]} */
  const steps = plan.isForChild && plan.allDoSums ? [["settings", { sums: true }]] : [];
  if (plan.where === "here") steps.push([plan.isDrawn ? "draw_and_start" : "start"]);
  const table = { game: game.name, rules, dice: plan.isReal ? "real" : "virtual" };
  // A table keeps the options of each game that it has had, so a change of game stays short.
  const others = Object.entries(plan.isForChild ? plan.childsRules : {}).filter(
    ([name]) => name !== game.name,
  );
  /** @type {Call[]} */
  const first = others.flatMap(([other, rules]) => [
    ["settings", { game: other, rules }],
    ["settings", { game: game.name }],
  ]);
  const opened = await openTable(table, people, steps, first);
  // So that the picture which they were given is theirs next time too.
  for (const { name, avatar } of people)
    if (name) saveProfile(name, { avatar, ...profileWhileTyping(name) });
  if (plan.where === "phones") await introduce(planner.ownName);
  return opened;
}
