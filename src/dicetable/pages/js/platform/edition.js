// What differs between the served edition and the static one. Each sets it before any screen shows.

/** @type {Edition} */
export let edition;

/** @param {Edition} chosen */
export function useEdition(chosen) {
  edition = chosen;
}

/**
 * @param {string} address A screen's, such as `t/CODE`; the home page's is empty.
 * @param {AbortSignal} from The signal of the screen that asks, which may have been left since.
 */
export function goTo(address, from) {
  if (from.aborted) return;
  location.assign(new URL(edition.href(address), document.baseURI));
}
