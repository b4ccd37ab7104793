// Which of two entries stands, where both tell of one game.

/** @typedef {{id: string, changed: number, facts: Api.Facts}} Version */

/** @type {(one: Api.Facts, other: Api.Facts) => boolean} */
const isSamePlay = (one, other) => one.content === other.content;

/** @type {(one: Api.Facts, other: Api.Facts) => boolean} */
export const isUnchanged = (one, other) =>
  isSamePlay(one, other) && one.ended === other.ended && one.assisted === other.assisted;

/** @param {Api.Facts} facts */
export const isOver = ({ seats, ended }) => ended || seats.some(({ won }) => won);

/**
 * Two devices' clocks may differ, so they never put an unfinished game before a finished one.
 * @type {(read: Version, known: Version) => boolean}
 */
export const isNewer = (read, known) =>
  isOver(read.facts) === isOver(known.facts)
    ? read.changed > known.changed && !isUnchanged(read.facts, known.facts)
    : isOver(read.facts);

/**
 * An upload that the book counts as that game, as in `book/record_book.py`.
 * @type {(copy: Version, game: Omit<Version, "changed">) => boolean}
 */
export const isCopyOf = ({ id, facts }, game) =>
  id !== game.id &&
  facts.is_copy &&
  isSamePlay(facts, game.facts) &&
  [null, game.facts.played].includes(facts.played);
