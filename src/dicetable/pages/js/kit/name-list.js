// A pasted list of names.

import { list } from "../i18n/formats.js";
import { messages } from "../i18n/messages.js";

const MOST_NAMED = 3;
const LINE_END = /[\r\n\u2028]/;
const BETWEEN = /[\t,;，、،；]/;
const BULLET = /^(\d+[.)]|[-–*•·])\s+/;
const PADDING = /^[\s\u200b"“]+|[\s\u200b"”]+$/g;

/** @param {string} line */
const cellsOf = (line) =>
  line
    .split(BETWEEN)
    .map((one) => one.replace(PADDING, "").replace(BULLET, "").replace(/\s+/g, " "))
    .filter((cell) => cell && !/^\d+[.)]?$/.test(cell));

/**
 * Rows of a spreadsheet, or lines such as "Brown, Amelia", are one name each. Any other list has
 * its names between commas and line ends.
 * @param {string} text
 */
export function namesIn(text) {
  const lines = text.split(LINE_END).filter((line) => cellsOf(line).length);
  const inParts = lines.filter((line) => line.includes("\t") || cellsOf(line).length === 2);
  if (lines.length < 2 || inParts.length * 2 <= lines.length) return lines.flatMap(cellsOf);
  return lines.map((line) => cellsOf(line).join(line.includes("\t") ? " " : ", "));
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
