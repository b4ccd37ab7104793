// Decides which view is on show, and when this device may act. It never touches the DOM.
//
//   state     meaning                                      next state
//   ready     a player may act                             sending, or showing
//   sending   a request waits for its answer               settling, or showing
//   showing   new moves are played out, one after another  settling
//   settling  a short pause, in which taps do nothing      ready, or showing

import { momentOf } from "../../kit/moment.js";
import { pause } from "../../platform/pause.js";

// Long enough that the second tap of a double tap does nothing.
const AFTER_TAP_MS = 350;
// "Play again" takes the place of "Throw", where a finger may still be tapping.
const AFTER_RESULT_MS = 1200;
/** By pace: how long a view stays on show while others queue behind it. @type {Record<string, number>} */
const QUEUED_MS = { slow: 1400, normal: 900, fast: 400, instant: 0 };
const QUEUED_RESULT_MS = 4000;
const MOST_QUEUED = 60;

/**
 * @typedef {object} Display
 * @property {(next: View, events: TableEvent[]) => unknown} leadUpTo Plays before `next` is shown.
 * @property {(before: View, events: TableEvent[]) => void} onShown The view has changed.
 * @property {() => void} onState Only the state has changed.
 * @property {() => boolean} showsEveryMove If not, only the latest of the waiting views is shown.
 */

export class StageMachine {
  /** @type {"ready" | "sending" | "showing" | "settling"} */
  state = "ready";
  /** True in "sending", and also in "showing" while a request made there waits. */
  isSending = false;
  /** @type {View[]} */
  #queue = [];
  #pauses = 0;
  #onMovedOn = () => {};
  #onRest = () => {};

  /**
   * @param {View} view
   * @param {Display} display
   */
  constructor(view, display) {
    this.view = this.latest = view;
    this.display = display;
  }

  /**
   * Settles with the answer, or as soon as a view shows that the game has moved on.
   * @param {Promise<unknown>} answer
   */
  async send(answer) {
    void this.#ignoreTapsFor(AFTER_TAP_MS);
    // A mistyped move can be undone while it is being shown.
    if (this.state !== "showing") this.state = "sending";
    this.isSending = true;
    this.display.onState();
    try {
      await Promise.race([answer, new Promise((done) => (this.#onMovedOn = () => done(null)))]);
    } finally {
      this.isSending = false;
      this.#leave("sending");
    }
  }

  async whenReady() {
    while (this.state !== "ready") await new Promise((done) => (this.#onRest = () => done(null)));
  }

  /** @param {View} view */
  async receive(view) {
    const { game_number, edition } = this.latest;
    const continues = view.game_number !== game_number || (view.edition === edition && !view.ended);
    const joinsQueue =
      continues && this.display.showsEveryMove() && this.#queue.length < MOST_QUEUED;
    this.latest = view;
    if (this.state === "showing") {
      this.#queue = joinsQueue ? [...this.#queue, view] : [view];
      this.display.onState();
    } else if (momentOf(view) === momentOf(this.view) && view.game === this.view.game) {
      // A new name or setting has nothing to play out, and answers no request.
      this.#show(view, []);
    } else {
      [this.state, this.#queue] = ["showing", [view]];
      this.#onMovedOn();
      for (let next; (next = this.#queue.shift());) await this.#playOut(next);
    }
  }

  /** @param {View} next */
  async #playOut(next) {
    const { edition, moves } = this.view;
    const events = next.edition === edition ? next.events.filter((e) => e.position > moves) : [];
    await this.display.leadUpTo(next, events);
    const wasUndone =
      this.latest.game_number === next.game_number && this.latest.edition > next.edition;
    if (wasUndone) return;
    const isLast = !this.#queue.length;
    if (isLast) this.#rest();
    this.#show(next, events);
    if (!isLast && events.length && this.display.showsEveryMove())
      await pause(next.status === "finished" ? QUEUED_RESULT_MS : QUEUED_MS[next.settings.pace]);
  }

  /** @type {(next: View, events: TableEvent[]) => void} */
  #show(next, events) {
    const before = this.view;
    this.view = next;
    if (before.status === "playing" && next.status === "finished")
      void this.#ignoreTapsFor(AFTER_RESULT_MS);
    this.display.onShown(before, events);
  }

  /** @param {number} milliseconds */
  async #ignoreTapsFor(milliseconds) {
    this.#pauses += 1;
    if (this.state === "ready") this.state = "settling";
    await pause(milliseconds);
    this.#pauses -= 1;
    this.#leave("settling");
  }

  /** @param {"sending" | "settling"} state The machine may have left it already. */
  #leave(state) {
    if (this.state === state) this.#rest();
    this.display.onState();
  }

  #rest() {
    this.state = this.#pauses ? "settling" : "ready";
    this.#onRest();
  }
}
