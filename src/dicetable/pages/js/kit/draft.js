// What is being tapped in for real dice. It belongs to the turn for which it was begun, whatever
// other devices do meanwhile, and it outlasts a reload. Nothing here touches the DOM.

import { pause } from "../platform/pause.js";
import { load, save } from "../platform/storage.js";
import { enteredOn, isComingOrGoing } from "./entries.js";

// For so long after another device's entry, someone may still be tapping in that same turn.
const OVERLAP_MS = 8000;

/**
 * @typedef {object} Typing
 * @property {View} view The point in the game that it is meant for.
 * @property {any} typed The board's own.
 * @property {TableEvent} [rival] Another entry for that turn, which landed during the typing.
 * @property {TableEvent[]} [recent] Other devices' entries, which landed just before it began.
 * @property {{move: string, gist: string}} [confirmed] Its button has been pressed.
 * @property {boolean} [isSent]
 */

/** What was tapped for a later turn, while an entry was on its way. @typedef {Pick<Typing, "typed" | "confirmed">} Later */

/**
 * @typedef {object} DraftTable
 * @property {{view: View, device: number | null, trouble: unknown}} client
 * @property {Pick<GamePages, "turnOf" | "gistOf">} game
 * @property {(move: string) => Promise<boolean>} move
 * @property {(view: View, rival: TableEvent, move: string | null) => Promise<boolean>} enterSecond
 *   Deals with an entry that came too late. `move` is null if it agrees with the first.
 * @property {() => Promise<void>} whenReady Settles once a move can be sent.
 * @property {() => void} tellNotCounted
 * @property {() => void} redraw
 */

export class Draft {
  /** @type {Typing | null} */
  #typing = load("draft", null);
  /** In order, after the entry that was meant for the view `after`. @type {{after: View, all: Later[]} | null} */
  #later = load("draft-later", null);
  /** Typing whose turn was taken back, in case that turn comes again. @type {Typing | null} */
  #shelved = null;
  /** Other devices' entries since this one's last, the latest first. @type {{event: TableEvent, until: number}[]} */
  #recent = [];
  #isSending = false;
  #seen;

  /** @param {DraftTable} table */
  constructor(table) {
    this.table = table;
    this.#seen = table.client.view;
    if (this.#typing?.view.code !== this.#seen.code) this.#typing = null;
    if (this.#later?.after.code !== this.#seen.code) this.#later = null;
  }

  /** Null if nothing has been. */
  get typed() {
    const latest = this.#later?.all.at(-1) ?? this.#typing;
    return latest && !latest.confirmed ? latest.typed : null;
  }

  /** Whether the taps are for a turn that is not due yet. */
  get isAhead() {
    return Boolean(this.#typing?.confirmed || this.#later);
  }

  /** The view that is being typed for, if the game has moved on from it. */
  get overtakenView() {
    return this.rival && this.#typing?.view;
  }

  get rival() {
    return this.#typing?.rival ?? null;
  }

  /**
   * @param {any} typed Null drops the draft.
   * @param {Typing["confirmed"]} [confirmed]
   */
  set(typed, confirmed) {
    const recent = this.#recent.filter(({ until }) => Date.now() < until).map(({ event }) => event);
    const begun = this.#typing ?? { view: this.table.client.view, recent };
    this.#shelved = null;
    if (this.isAhead) {
      const waiting = this.#later?.all.filter((one) => one.confirmed) ?? [];
      const all = typed ? [...waiting, { typed, confirmed }] : waiting;
      this.#keepLater(this.#later?.after ?? begun.view, all);
    } else this.#keep(typed && { ...begun, typed, confirmed, isSent: false });
    this.table.redraw();
  }

  /**
   * Another device's entry that this one would only repeat.
   * @param {string} move
   * @param {string} gist As `gistOf` would give it.
   */
  repeated(move, gist) {
    const others = [this.rival ?? [], this.#typing?.recent ?? []].flat();
    return others.find((one) => one.move === move || this.table.game.gistOf(one) === gist) ?? null;
  }

  /**
   * Sends what has been typed, after whatever is on its way.
   * @param {string} move
   * @param {string} gist
   * @param {boolean} [isNew] The player has said that it repeats nothing.
   */
  submit(move, gist, isNew = false) {
    if (!this.typed) return;
    if (isNew && this.#typing) this.#typing.recent = [];
    this.set(this.typed, { move, gist });
    void this.#sendAll();
  }

  async #sendAll() {
    if (this.#isSending || !this.#typing?.confirmed) return;
    this.#isSending = true;
    while (this.#typing?.confirmed) {
      await this.#send(this.#typing.confirmed);
      this.#takeNext();
    }
    this.#isSending = false;
    this.table.redraw();
  }

  /** @param {{move: string, gist: string}} entry */
  async #send(entry) {
    const { table } = this;
    const { move, gist } = entry;
    // `follow` drops the typing once it has landed, or once its turn has been taken back.
    const isOpen = () => this.#typing?.confirmed === entry;
    const earlier = () => this.repeated(move, gist) ?? this.rival;
    if (!earlier()) await table.whenReady();
    if (this.#typing && isOpen() && !earlier()) {
      this.#keep({ ...this.#typing, isSent: true });
      await table.move(move);
    }
    const first = isOpen() && earlier();
    const second = this.repeated(move, gist) ? null : move;
    if (first && (await table.enterSecond(table.client.view, first, second))) {
      this.#recent = this.#recent.filter(({ event }) => event.position > first.position);
      if (isOpen()) this.#keep(null);
    } else if (this.#typing && isOpen()) {
      // It was refused, so it goes back on the keypad.
      this.#keep({ ...this.#typing, confirmed: undefined });
      this.#dropLater(true);
    }
  }

  /** Gives the turn that is due to what was tapped for it, after any choice or bot's turn. */
  #takeNext() {
    if (this.#typing || !this.#later) return;
    const { view, device } = this.table.client;
    const { after, all } = this.#later;
    const isMine = view.movers.includes(Number(device));
    const throws = entriesSince(after, view).filter(({ move }) =>
      /^(roll|final|points)/.test(move),
    );
    const isOvertaken = view.edition !== after.edition || throws.length > 1;
    if (isOvertaken || view.status !== "playing" || (view.movers.length && !isMine))
      this.#dropLater(isMine);
    else if (isMine && view.state.awaiting === "roll") {
      this.#keep({ view, ...all[0] });
      this.#keepLater(view, all.slice(1));
    }
  }

  /** @param {boolean} hasKeypad Then even half a number is missed, as the rest would pass for the whole. */
  #dropLater(hasKeypad) {
    if (this.#later?.all.some(({ confirmed }) => confirmed || hasKeypad))
      this.table.tellNotCounted();
    this.#keepLater(this.#seen, []);
  }

  /** @type {(after: View, all: Later[]) => void} */
  #keepLater(after, all) {
    this.#later = all.length ? { after, all } : null;
    save("draft-later", this.#later);
  }

  /** Call it with each new view, before that is drawn. */
  follow() {
    const { view, device } = this.table.client;
    if (view.edition !== this.#seen.edition) this.#recent = [];
    for (const event of entriesSince(this.#seen, view)) {
      const couldEnter = [view.host, view.seats[event.seat].device].includes(device);
      if (enteredOn(view, event) === device) this.#recent = [];
      else if (couldEnter) this.#recent.unshift({ event, until: Date.now() + OVERLAP_MS });
    }
    this.#seen = view;
    if (this.#typing) this.#carryOver(this.#typing, view);
    else if (this.#shelved && this.#isDue(this.#shelved, view)) {
      this.#keep({ view, typed: this.#shelved.typed });
      this.#shelved = null;
    }
    this.#takeNext();
    void this.#sendAll();
  }

  /** @type {(typing: Typing, view: View) => boolean} */
  #isDue(typing, view) {
    const { game } = this.table;
    return view.game_id === typing.view.game_id && game.turnOf(view) === game.turnOf(typing.view);
  }

  /** @type {(typing: Typing, view: View) => void} */
  #carryOver(typing, view) {
    const [rival] = entriesSince(typing.view, view);
    if (!rival) {
      const isDue = this.#isDue(typing, view);
      if (!isDue && !typing.isSent) this.#shelved = typing;
      this.#keep(isDue ? { ...typing, view, rival: undefined } : null);
      if (isDue && this.#later) this.#keepLater(view, this.#later.all);
    } else if (typing.isSent && enteredOn(view, rival) === this.table.client.device)
      this.#keep(null);
    else if (rival.seat !== typing.view.state.turn) this.#keep(null);
    else if (!typing.rival) this.#keep({ ...typing, rival });
  }

  /** @param {Typing | null} typing */
  #keep(typing) {
    this.#typing = typing;
    save("draft", typing);
    if (!typing?.rival) return;
    // Whoever has seen that the turn was entered, and has stopped typing, gets the next turn.
    void pause(OVERLAP_MS).then(() => this.#typing === typing && !this.isAhead && this.set(null));
  }
}

/** What people have entered between two views. @type {(before: View, after: View) => TableEvent[]} */
function entriesSince(before, after) {
  if (before.edition !== after.edition || before.game_id !== after.game_id) return [];
  return after.events.filter(
    (event) =>
      event.position > before.moves && event.source !== "server" && !isComingOrGoing(event),
  );
}
