// What stands between a board and the table: it shows views in turn, and sends the board's moves.

import { isPassing, isRefusal } from "../transport/refusal.js";
import { attempt } from "../lib/dialogs.js";
import { pause } from "../lib/motion.js";
import { words } from "../words.js";
import { Chances } from "./chances.js";
import { openHint } from "./hint.js";
import { momentOf } from "./moment.js";

// Long enough that the second tap of a double tap does nothing.
const SETTLE_MS = 350;
// Play again takes the place of Throw, where a finger may still be tapping away.
const RESULT_MS = 1200;

/** @implements {Stage} */
export class LiveStage {
  #isSending = false;
  #isLeading = false;
  #isResultNew = false;
  /** @type {Stage["openSheet"]} */
  openSheet;
  #onMovedOn = () => {};
  chances = new Chances(this);

  /**
   * @param {import("./client.js").TableClient} client
   * @param {GamePages} game
   * @param {object} page
   * @param {boolean} page.isShared A shared screen is everybody's, so it never says "you".
   * @param {() => void} page.redraw
   * @param {() => void} page.fetchExtras Asks for whatever the view on show needs besides itself.
   * @param {(before: View, events: TableEvent[]) => void} page.onShown
   */
  constructor(client, game, page) {
    this.client = client;
    this.game = game;
    this.page = page;
    this.view = client.view;
    this.board = game.createBoard(this);
  }

  get mine() {
    return this.client.seatsHeld(this.view);
  }

  get me() {
    return this.mine.length === 1 && !this.page.isShared ? this.mine[0] : null;
  }

  get mayMove() {
    return this.view.movers.some((device) => device === this.client.device);
  }

  get busy() {
    return this.#isSending || this.#isLeading || this.#isResultNew || this.client.trouble !== null;
  }

  redraw() {
    this.page.redraw();
  }

  /** Do all that the view on show calls for, and draw it. */
  update() {
    this.page.fetchExtras();
    this.chances.follow();
    void this.game.remember?.(this.view, this.mine)?.then(() => this.redraw());
    this.board.act?.();
    this.redraw();
  }

  /** @param {string} move */
  move(move) {
    return this.send("move", { move, version: this.view.version });
  }

  /** @param {number} seat */
  seatNote(seat) {
    return this.chances.note(seat);
  }

  /**
   * @param {string | null} chosen
   * @param {(move: string) => void} take
   */
  hint(chosen, take) {
    void openHint(this, chosen, take);
  }

  /** @param {string} move */
  preview(move) {
    return this.client.ask("preview", { move });
  }

  /**
   * Send one thing at a time. What names the version on show cannot count twice.
   * @param {Operation} operation
   * @param {RequestArguments} [args]
   */
  async send(operation, args) {
    if (this.busy) return false;
    this.#isSending = true;
    this.redraw();
    const then = momentOf(this.view);
    const sending = this.client.send(operation, args).catch((error) => {
      const isUnanswered = isRefusal(error, "unreachable");
      const mayHaveCounted = isPassing(error) || isRefusal(error, "stale_version");
      if (mayHaveCounted && momentOf(this.client.view) !== then) return;
      throw isUnanswered && operation === "move" ? new Error(words.table.unanswered) : error;
    });
    // The table can show that it was done, though the reply is lost.
    const shown = new Promise((done) => (this.#onMovedOn = () => done(null)));
    const [isDone] = await Promise.all([
      attempt(() => Promise.race([sending, shown])),
      pause(SETTLE_MS),
    ]);
    this.#isSending = false;
    this.update();
    return isDone;
  }

  async #holdResult() {
    this.#isResultNew = true;
    await pause(RESULT_MS);
    this.#isResultNew = false;
    this.update();
  }

  /** Show the latest view. Those that arrive during an animation are shown together. */
  async catchUp() {
    if (this.#isLeading) return;
    if (this.view === this.client.view) return this.update();
    while (this.view !== this.client.view) {
      const [before, next] = [this.view, this.client.view];
      const follows = next.edition === before.edition;
      const events = follows ? next.events.filter(({ position }) => position > before.moves) : [];
      if (events.length && this.board.lead && before.state) {
        this.#isLeading = true;
        await this.board.lead(next, events).finally(() => (this.#isLeading = false));
      }
      this.view = next;
      if (momentOf(next) !== momentOf(before)) this.#onMovedOn();
      if (before.status === "playing" && next.status === "finished") void this.#holdResult();
      this.update();
      if (events.length) this.board.follow?.(events);
      this.page.onShown(before, events);
    }
  }
}
