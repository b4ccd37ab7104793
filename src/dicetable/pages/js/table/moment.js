/**
 * Names one point in a game. Unlike the version, it stays the same when a player is renamed.
 * @param {View} view
 */
export function momentOf({ edition, moves }) {
  return `${edition} ${moves}`;
}
