// Going from screen to screen, so that Back leads towards the home page, and from there leaves.
// Each entry of the browser's history holds its trail: the depths of our screens behind it.

import { edition } from "./edition.js";
import { loadForTab, saveForTab } from "./storage.js";

const DOUBLE_TAP_MS = 800;

/** What one entry tells the next, which on a server is another page. @typedef {{trail: number[], address: string}} Note */

/** @type {Note | null} */
let noteInPage = null;
/** The trail of the screen on show, and then its own depth. @type {number[]} */
let path = [];
/** Where the history is being wound back to. A second tap would wind it back as far again. @type {string | null} */
let windingBackTo = null;
let askedAt = 0;
/** The address of the screen on show. */
let shown = "";

/** The home page is 0; a table and the book are 1; whatever is opened from those is 2. @param {string} address */
function depthOf(address) {
  const [screen] = address.split(/[?#]/);
  return !screen ? 0 : /^(t\/[^/]+|book|play\/.*)\/?$/i.test(screen) ? 1 : 2;
}

/** @param {string} address */
const urlOf = (address) => new URL(edition.href(address), document.baseURI);

/**
 * @param {string} address A screen's, such as `t/CODE`; the home page's is empty.
 * @param {AbortSignal} [from] The signal of the screen that asks, which may have been left since.
 */
export async function goTo(address, from) {
  await edition.beforeLeaving?.();
  if (from?.aborted || (windingBackTo === address && Date.now() - askedAt < DOUBLE_TAP_MS)) return;
  askedAt = Date.now();
  const trail = path.slice(
    0,
    [...path, Infinity].findIndex((depth) => depth >= depthOf(address)),
  );
  const stepsBack = path.length - 1 - trail.length;
  const isNoted = leaveNote({ trail, address });
  // A browser forgets its oldest entries, and a step back can be stopped. It is not tried twice.
  const canWindBack = path.length <= history.length && windingBackTo === null && isNoted;
  windingBackTo = stepsBack > 0 && canWindBack ? address : null;
  if (stepsBack < 0) location.assign(urlOf(address));
  else if (windingBackTo !== null) history.go(-stepsBack);
  else location.replace(urlOf(address));
}

/** Called on reaching an entry. False if it is only a step on the way to another screen. */
export function arrive() {
  windingBackTo = null;
  const note = takeNote();
  const here = edition.addressOf(location);
  const isMeant = note?.address.split("#")[0] === here.split("#")[0];
  if (note && !isMeant && history.state?.trail?.length === note.trail.length) {
    leaveNote(note);
    location.replace(urlOf(note.address));
    return false;
  }
  // A link that was opened in this tab lies on top of the screen that was showing.
  const trail = note && isMeant ? note.trail : (history.state?.trail ?? path);
  history.replaceState({ trail }, "");
  [path, shown] = [[...trail, depthOf(here)], here];
  return true;
}

/** Sends a plain tap on a link to one of our screens through `goTo`. */
export function followLinks() {
  addEventListener("click", (event) => {
    const link = /** @type {Element} */ (event.target).closest?.("a");
    const isPlain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
    if (link?.origin !== location.origin || link.target || !isPlain || event.defaultPrevented)
      return;
    event.preventDefault();
    void goTo(edition.addressOf(link));
  });
  // A step may end on another entry of the same screen, and then no screen arrives.
  addEventListener("popstate", () => {
    const here = edition.addressOf(location);
    if (history.state?.trail) path = [...history.state.trail, depthOf(here)];
    if (windingBackTo === null || here !== shown) return;
    if (windingBackTo === shown) arrive();
    else location.replace(urlOf(windingBackTo));
  });
}

/** Whether it will arrive. @param {Note} note */
function leaveNote(note) {
  noteInPage = note;
  return saveForTab("arriving", note) || !edition.hasServer;
}

/** @returns {Note | null} */
function takeNote() {
  const note = loadForTab("arriving") ?? noteInPage;
  saveForTab("arriving", (noteInPage = null));
  return note;
}
