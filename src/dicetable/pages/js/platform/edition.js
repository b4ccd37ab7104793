// What differs between the served edition and the static one. Each sets it before any screen shows.

/** @type {Edition} */
export let edition;

/** @param {Edition} chosen */
export function useEdition(chosen) {
  edition = chosen;
}
