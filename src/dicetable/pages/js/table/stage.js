// What stands between a board and the table: it shows views in turn, and sends the board's moves.

import { isRefusal } from "../transport/http.js";
import { attempt } from "../lib/dialogs.js";
import { pause } from "../lib/motion.js";
import { Chances } from "./chances.js";
import { openHint } from "./hint.js";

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
  chances = new Chances(this);

  /**
   * @param {import("./client.js").Visit} visit
   * @param {GamePages} game
   * @param {object} page
   * @param {boolean} page.isShared A shared screen is everybody's, so it never says "you".
   * @param {() => void} page.redraw
   * @param {(before: View, events: TableEvent[]) => void} page.onShown
   */
  constructor(visit, game, page) {
    this.visit = visit;
    this.game = game;
    this.page = page;
    this.view = visit.view;
    this.board = game.createBoard(this);
  }

  get mine() {
    return this.visit.seatsHeld(this.view);
  }

  get me() {
    return this.mine.length === 1 && !this.page.isShared ? this.mine[0] : null;
  }

  get mayMove() {
    return this.visit.mayMove(this.view);
  }

  get busy() {
    return this.#isSending || this.#isLeading || this.#isResultNew || this.visit.trouble !== null;
  }

  redraw() {
    this.page.redraw();
  }

  /** @param {string} move */
  move(move) {
    void this.send("moves", { move });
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
    return this.visit.get(`preview?move=${encodeURIComponent(move)}`);
  }

  /**
   * Send something that names the version on show, so that it cannot count twice.
   * @param {string} path
   * @param {object} [body]
   */
  async send(path, body) {
    if (this.busy) return;
    this.#isSending = true;
    this.redraw();
    const sending = this.visit
      .send(path, { ...body, version: this.view.version })
      .catch((error) => {
        const isOvertaken = isRefusal(error, "stale_version") && error.view?.moves !== movesThen;
        if (!isOvertaken) throw error;
      });
    const movesThen = this.view.moves;
    await Promise.all([attempt(() => sending), pause(SETTLE_MS)]);
    this.#isSending = false;
    this.redraw();
  }

  async #holdResult() {
    this.#isResultNew = true;
    await pause(RESULT_MS);
    this.#isResultNew = false;
    this.redraw();
  }

  /** Show the latest view. Those that arrive during an animation are shown together. */
  async catchUp() {
    if (this.#isLeading) return;
    if (this.view === this.visit.view) return this.redraw();
    while (this.view !== this.visit.view) {
      const [before, next] = [this.view, this.visit.view];
      const follows = next.edition === before.edition;
      const events = follows ? next.events.filter(({ position }) => position > before.moves) : [];
      if (events.length && this.board.lead && before.state) {
        this.#isLeading = true;
        await this.board.lead(next, events).finally(() => (this.#isLeading = false));
      }
      this.view = next;
      if (before.status === "playing" && next.status === "finished") void this.#holdResult();
      this.redraw();
      if (events.length) this.board.follow?.(events);
      this.page.onShown(before, events);
    }
  }
}
