// A pasted list of names.

import { list } from "../i18n/formats.js";
import { messages } from "../i18n/messages.js";
import { nameKey } from "../platform/profiles.js";

const MOST_NAMED = 3;
const BETWEEN = /[\r\n\t,;，、،；\u2028]/;
const BULLET = /^(\d+[.)]|[-–*•·])\s+/;
const PADDING = /^[\s\u200b"“]+|[\s\u200b"”]+$/g;

/**
 * @param {string} text One to a line or with commas, perhaps numbered or from a spreadsheet.
 * @param {string[]} [taken] A class can have two Sams, and the second becomes "Sam 2".
 */
export function namesIn(text, taken = []) {
  const used = new Set(taken.map(nameKey));
  return text
    .split(BETWEEN)
    .map((one) => one.replace(PADDING, "").replace(BULLET, "").replace(/\s+/g, " "))
    .filter((name) => name && !/^\d+[.)]$/.test(name))
    .map((name) => {
      let free = name;
      for (let number = 2; used.has(nameKey(free)); number++) free = `${name} ${number}`;
      used.add(nameKey(free));
      return free;
    });
}

/**
 * For a name's field. A phone's keyboard inserts its clipboard as if it were typed.
 * @param {(text: string) => void} take
 */
export function onPastedList(take) {
  /** @type {(event: Event, text?: string | null) => void} */
  const offer = (event, text) => {
    if (!text || namesIn(text).length < 2) return;
    event.preventDefault();
    take(text);
  };
  return {
    onpaste: (/** @type {ClipboardEvent} */ event) =>
      offer(event, event.clipboardData?.getData("text")),
    onbeforeinput: (/** @type {InputEvent} */ event) =>
      event.cancelable && offer(event, event.data),
  };
}

/** @param {string[]} names */
export const noSeatFor = (names) =>
  names.length > MOST_NAMED
    ? messages.home.manyLeftOut({ count: names.length })
    : messages.home.leftOut({ names: list(names) });
