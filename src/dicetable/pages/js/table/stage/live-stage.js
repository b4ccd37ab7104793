// What stands between a board and the table: it shows views in turn, and sends the board's moves.

import { loadCoach, loadGame } from "../../games/registry.js";
import { messages } from "../../i18n/messages.js";
import { momentOf } from "../../kit/moment.js";
import { Sums, viewBeforeSum } from "../../kit/sums.js";
import { edition } from "../../platform/edition.js";
import { pause } from "../../platform/pause.js";
import { lazily } from "../../transport/lazy.js";
import { isRefusal, isTransient } from "../../transport/refusal.js";
import { attempt } from "../../ui/dialogs.js";
import { topmost } from "../../ui/dom.js";
import { tumble } from "../../ui/motion.js";
import { tellDraw } from "./announcements.js";
import { Chances } from "./chances.js";

// Long enough that the second tap of a double tap does nothing.
const SETTLE_MS = 350;
// Play again takes the place of Throw, where a finger may still be tapping away.
const RESULT_MS = 1200;
const DRAW_MS = 4500;
/** By pace: between the moves that were made while a player did a sum. @type {Record<string, number>} */
const BACKLOG_MS = { slow: 1400, normal: 900, fast: 400, instant: 0 };
const WIN_MS = 4000;
const LONGEST_BACKLOG = 60;

/** @implements {Stage} */
export class LiveStage {
  #isSending = false;
  #isLeading = false;
  #isResultNew = false;
  /** @type {Stage["openSheet"]} */
  openSheet;
  #onMovedOn = () => {};
  #latest;
  /** Views that have come and are not shown yet. @type {View[]} */
  #backlog = [];
  /** The game whose draw for the start is on show, and the last whose draw has been. */
  #draw = { shown: 0, over: 0 };
  chances = new Chances(this);
  sums = new Sums(this);
  /** Once a daily game is over. @type {import("../../daily/result.js").DailyResult | null} */
  daily = null;
  #keptUpTo = "";

  /**
   * @param {import("../client/client.js").TableClient} client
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
    this.view = this.#latest = viewBeforeSum(client.view) ?? client.view;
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

  /** A sum is being asked about dice that may have been mistyped, and can still be taken back. */
  get isSlip() {
    const now = this.client.view;
    const isLatest =
      this.sums.question?.position === now.moves && now.edition === this.view.edition;
    return now.may_undo && isLatest && !this.#isSending;
  }

  get isDrawOnShow() {
    return this.view.draw !== null && this.#draw.over !== this.view.game_number;
  }

  endDraw() {
    this.#draw.over = this.#draw.shown;
    this.redraw();
  }

  redraw() {
    this.page.redraw();
  }

  /** Do all that the view on show calls for, and draw it. */
  update() {
    this.page.fetchExtras();
    this.chances.follow();
    this.#keep().catch(() => {});
    void this.game.remember?.(this.view, this.mine)?.then(() => this.redraw());
    this.board.act?.();
    this.redraw();
    if (this.isDrawOnShow && this.#draw.shown !== this.view.game_number) {
      this.#draw.shown = this.view.game_number;
      tumble(document.querySelectorAll(".draw .die"));
      tellDraw(this.view);
      void pause(DRAW_MS).then(() => this.endDraw());
    }
  }

  /** A game that is over goes into the record book at once, as its table may not last. */
  async #keep() {
    const { view, client } = this;
    const isOver = view.status === "finished";
    const point = `${view.edition} ${isOver}`;
    if (point === this.#keptUpTo || !client.token) return;
    [this.#keptUpTo, this.daily] = [point, null];
    if (isOver && view.daily && !view.ended && this.mine.length) {
      const { DailyResult } = await import("../../daily/result.js");
      if (point === this.#keptUpTo) this.daily = new DailyResult(this);
    } else if (edition.hasServer && (isOver || view.edition))
      await (await import("../../book/collect.js")).collect(view.code);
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
    const { view } = this;
    void attempt(async () => {
      const [{ openHint }, coach] = await lazily(
        Promise.all([import("../../coach/hint.js"), loadCoach(view.game)]),
      );
      if (momentOf(view) === momentOf(this.view) && topmost() === document.body)
        void openHint(coach, this, chosen, take);
    });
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
    if (this.busy && !(operation === "undo" && this.isSlip)) return false;
    this.#isSending = true;
    this.redraw();
    const then = momentOf(this.view);
    const sending = this.client.send(operation, args).catch((error) => {
      const isUnanswered = isRefusal(error, "unreachable");
      const mayHaveCounted = isTransient(error) || isRefusal(error, "stale_version");
      if (mayHaveCounted && momentOf(this.client.view) !== then) return;
      throw isUnanswered && operation === "move" ? new Error(messages.table.unanswered) : error;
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

  /**
   * Show the latest view. Those that arrive during an animation are shown together, unless someone
   * here does the sums: they see every move.
   */
  async catchUp() {
    const { view: latest } = this.client;
    if (latest !== this.#latest) {
      const last = this.#latest;
      const follows =
        latest.game_number !== last.game_number ||
        (latest.edition === last.edition && !latest.ended);
      const isEachShown = follows && this.sums.isOn && this.#backlog.length < LONGEST_BACKLOG;
      this.#backlog = isEachShown ? [...this.#backlog, latest] : [latest];
      this.#latest = latest;
    }
    this.sums.check();
    if (this.#isLeading) return this.redraw();
    if (!this.#backlog.length) return this.update();
    for (let next; (next = this.#backlog.shift());) {
      const before = this.view;
      const follows = next.edition === before.edition;
      const events = follows ? next.events.filter(({ position }) => position > before.moves) : [];
      if (next.game !== before.game) {
        this.game = await this.#holding(() => loadGame(next.game));
        this.board = this.game.createBoard(this);
      } else if (events.length && before.state)
        await this.#holding(async () => this.board.lead?.(next, events));
      // A move that was taken back while it was being led up to is never shown.
      const now = this.#latest;
      if (now.game_number === next.game_number && now.edition > next.edition) continue;
      this.view = next;
      if (momentOf(next) !== momentOf(before)) this.#onMovedOn();
      if (before.status === "playing" && next.status === "finished") void this.#holdResult();
      this.#isLeading = this.#backlog.length > 0;
      this.update();
      if (events.length) this.board.follow?.(events);
      this.page.onShown(before, events);
      if (this.#isLeading && events.length && this.sums.isOn)
        await pause(next.status === "finished" ? WIN_MS : BACKLOG_MS[next.settings.pace]);
    }
  }

  /**
   * @template T
   * @param {() => Promise<T>} work Nothing can be sent, or shown, until it is done.
   */
  async #holding(work) {
    this.#isLeading = true;
    try {
      return await work();
    } finally {
      this.#isLeading = false;
    }
  }
}
