// The button that sends an entry of real dice, and what stands above it if another device was first.

import { messages } from "../i18n/messages.js";
import { button, mainButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { enteredOn, isComingOrGoing, tellWhoEntered } from "./entries.js";

/**
 * @typedef {object} Offer What the keys have put together so far.
 * @property {string} label
 * @property {string | null} move Null until it is whole.
 * @property {string} gist As `gistOf` would give it.
 * @property {() => Promise<boolean>} [confirm] Whether the player stands by it.
 */

/**
 * @param {Stage} stage
 * @param {Offer} offer
 */
export function entryControls({ view, draft }, { label, move, gist, confirm }) {
  const { entry } = messages;
  const repeated = move && !draft?.isAhead ? draft?.repeated(move, gist) : null;
  const other = repeated ?? draft?.rival;
  const isCutOff = Boolean(draft?.table.client.trouble);
  const submit = async (isNew = false) =>
    move && (repeated || !confirm || (await confirm())) && draft?.submit(move, gist, isNew);
  const otherwise = draft?.rival
    ? button(messages.cancel, () => draft.set(null), { key: "drop-entry" })
    : button(entry.isNew, () => submit(true), { key: "new-entry", disabled: isCutOff });
  const told = other && draft && tellWhoEntered(view, other, draft.table.game.gistOf(other));
  return {
    note: told && h("div.offer.entered", null, h("p", { role: "status" }, told), otherwise),
    main: mainButton(repeated ? entry.counted : label, () => submit(), !move || isCutOff),
  };
}

/** Who entered the latest move, if another device did. @param {Stage} stage */
export function enteredElsewhere({ view, draft }) {
  const latest = view.events.at(-1);
  if (!draft || !latest || view.dice !== "real" || isComingOrGoing(latest)) return "";
  const { client, game } = draft.table;
  const what = game.gistOf(latest);
  const isOthers = what && ![null, client.device].includes(enteredOn(view, latest));
  return isOthers ? tellWhoEntered(view, latest, what) : "";
}
