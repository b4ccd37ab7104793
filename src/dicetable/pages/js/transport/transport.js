// The pages' one way to the tables: a request, and a stream of views. The edition carries them.

import { today } from "../i18n/dates.js";
import { edition } from "../platform/edition.js";

// A game is dated by its host's clock, as a server may be in another time zone.
const DATED = ["start", "draw_and_start", "rematch", "start_by_link", "rematch_by_link"];

/**
 * Ask for one operation of the table service. Rejects with a Refusal.
 * @template {Operation} O
 * @param {O} operation
 * @param {RequestArguments} [args]
 * @param {AbortSignal} [signal] Once it aborts, the promise never settles.
 * @returns {Promise<Replies[O]>}
 */
export async function request(operation, args = {}, signal = undefined) {
  const unlessLeft = () => signal?.aborted && new Promise(() => {});
  await unlessLeft();
  const dated = DATED.includes(operation) ? { date: today(), ...args } : args;
  return edition.transport.request(operation, dated, signal).finally(unlessLeft);
}

/** @type {Transport["watch"]} */
export function watch(code, listener, signal) {
  return edition.transport.watch(code, listener, signal);
}

/** Names one request, so that it can be sent again. */
export function newRequestKey() {
  const bytes = [...crypto.getRandomValues(new Uint8Array(20))];
  return bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
}
