// One line of explanation, the first time that this device meets a rule.

import { messages } from "../../i18n/messages.js";
import { momentOf } from "../../kit/moment.js";
import { load, save } from "../../platform/storage.js";

// However quickly the bots go on.
const SHOWN_MS = 7000;

let showing = { rule: "", moment: "", until: 0 };

/** Notes the rules that the view shows, and gives the one to explain now. @param {LumpsView} view */
export function meetRules(view) {
  const { board, rules, events } = view;
  const scored = events.at(-1)?.scored;
  const bonuses = [...board.as_they_lie, ...(scored?.parts ?? [])]
    .filter(({ kind, points }) => kind !== "group" && points > 0)
    .map(({ kind }) => (kind === "odd" || kind === "even" ? "parity" : kind));
  const here = [scored?.again && "again", board.closing && rules.ending, ...bonuses];
  const moment = `${view.game_id} ${momentOf(view)}`;
  const isRead = showing.moment !== moment && Date.now() > showing.until;
  const met = load("rules-met", /** @type {string[]} */ ([]));
  const { firstTime } = messages.lumps;
  if (isRead) {
    const rule = Object.keys(firstTime).find((one) => here.includes(one) && !met.includes(one));
    showing = { rule: rule ?? "", moment, until: rule ? Date.now() + SHOWN_MS : 0 };
    if (rule) save("rules-met", [...met, rule]);
  }
  return showing.rule;
}
