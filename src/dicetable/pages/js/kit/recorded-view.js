// A recorded game, in the shape that a board draws.

import { request } from "../transport/transport.js";

// How many past events a board is given. It looks only at the last few.
const LOOKED_BACK = 20;

/** @param {(after: number) => Promise<Api.HistoryPage>} fetchPage */
export async function everyPage(fetchPage) {
  const whole = await fetchPage(0);
  while (whole.next !== null) {
    const { events, next } = await fetchPage(whole.next);
    whole.events.push(...events);
    whole.next = next;
  }
  return whole;
}

/** Where a record stops. @type {(saved: object, signal: AbortSignal) => Promise<View>} */
export async function lastView(saved, signal) {
  const past = await everyPage((after) => request("record_events", { saved, after }, signal));
  return recordedView(past, recordedSeats(past, []), past.events.length);
}

/** @type {(past: Api.HistoryPage, faces: Face[]) => Seat[]} `faces` are of whoever is known by name. */
export const recordedSeats = (past, faces) =>
  past.players.map((name, seat) => {
    const { id = seat - past.players.length, avatar = null } =
      faces.find((now) => now.name === name) ?? {};
    const unseated = { device: null, owner: null, wins: 0, sums: null, head_starts: {} };
    return { name, id, avatar, bot: past.bots[seat], helped: false, ...unseated };
  });

/**
 * As much of a view as a board reads, after so many moves.
 * @param {Api.HistoryPage} past With all of its events, and their states.
 * @param {Seat[]} seats
 * @param {number} position
 * @param {number} [edition]
 */
export function recordedView(past, seats, position, edition = 0) {
  const { state, board } = past.events[position - 1] ?? past.start;
  const off = { hints: false, chances: false, locked: false, paused: false, sums: false };
  /** @type {Partial<View>} */
  const view = {
    game: past.game,
    rules: { ...past.rules },
    dice: past.dice,
    seats,
    state,
    board,
    status: "playing",
    legal: board?.moves,
    settings: { pace: "normal", ...off },
    edition,
    version: position,
    moves: position,
    events: past.events.slice(Math.max(position - LOOKED_BACK, 0), position),
  };
  return /** @type {View} */ (view);
}
