// This device at one table: its token, the latest view, and the requests that it makes.

import { edition } from "../edition.js";
import { canRemember, forgetTable, knownTable, rememberTable } from "../lib/storage.js";
import { isRefusal, Refusal } from "../transport/refusal.js";
import { request, watch } from "../transport/transport.js";
import { words } from "../words.js";

// Well within the two minutes after which a silent host can be replaced.
const CHECK_IN_EVERY_MS = 30_000;

export class TableClient {
  /** @type {View | null} */
  latest = null;
  /** @type {number | null} */
  device = null;
  mayBecomeHost = false;
  isGone = false;
  /** Why the view may be stale, while it may be. @type {string | null} */
  trouble = null;
  onChange = () => {};
  #checkConnection = () => {};

  /**
   * @param {string} code
   * @param {AbortSignal} signal
   */
  constructor(code, signal) {
    this.code = code;
    this.signal = signal;
  }

  get token() {
    return knownTable(this.code).token;
  }

  get view() {
    return /** @type {View} */ (this.latest);
  }

  get isHost() {
    return this.device !== null && this.device === this.latest?.host;
  }

  /** @param {View} view */
  seatsHeld(view) {
    const isMine = (/** @type {Seat} */ seat) =>
      seat.device !== null && seat.device === this.device;
    return [...view.seats.keys()].filter((number) => isMine(view.seats[number]));
  }

  /** @param {Seat} seat */
  owns(seat) {
    return seat.owner !== null && seat.owner === this.device;
  }

  /** @param {(why: Refusal) => void} onGone */
  connect(onGone) {
    const { signal } = this;
    if (signal.aborted) return;
    this.#checkConnection = watch(
      this.code,
      {
        token: () => this.token,
        onView: (view, isFirst) => {
          if (this.trouble) void this.checkIn();
          this.trouble = null;
          // A new socket is believed even if it goes back, as after a backup is restored.
          this.#take(view, isFirst);
        },
        onLost: (why) => {
          this.trouble = why?.message ?? words.table.lost;
          this.onChange();
        },
        onGone: () => {
          forgetTable(this.code);
          this.isGone = true;
          this.onChange = () => {};
          onGone(Refusal.of(edition.hasServer ? "no_such_table" : "table_gone"));
        },
      },
      signal,
    );
    const checking = setInterval(() => this.checkIn(), CHECK_IN_EVERY_MS);
    signal.addEventListener("abort", () => clearInterval(checking));
    // Another tab may have taken a seat for this device.
    addEventListener("storage", () => this.device === null && this.checkIn(), { signal });
  }

  /** Learn which device this is. From the host, it also tells the table that they are here. */
  async checkIn() {
    const token = this.token;
    if (!token) return;
    try {
      const me = await this.ask("me");
      if (me.device === this.device && me.may_become_host === this.mayBecomeHost) return;
      [this.device, this.mayBecomeHost] = [me.device, me.may_become_host];
    } catch (error) {
      if (!isRefusal(error, "no_token") || token !== this.token) return;
      rememberTable(this.code, { token: null });
      [this.device, this.mayBecomeHost] = [null, false];
    }
    this.onChange();
  }

  /**
   * @template {Operation} O
   * @param {O} operation
   * @param {RequestArguments} [args]
   * @param {AbortSignal} [signal] For what can be left sooner than the screen.
   */
  ask(operation, args, signal = this.signal) {
    return request(operation, { ...args, code: this.code, token: this.token }, signal);
  }

  /**
   * Like `ask`, for a change: a view that comes back is shown.
   * @template {Operation} O
   * @param {O} operation
   * @param {RequestArguments} [args]
   * @param {AbortSignal} [signal]
   */
  async send(operation, args, signal) {
    try {
      const reply = await this.ask(operation, args, signal);
      if (reply instanceof Object && "revision" in reply) this.#take(reply);
      return reply;
    } catch (error) {
      if (error instanceof Refusal && error.view) this.#take(error.view);
      if (isRefusal(error, "unreachable")) this.#checkConnection();
      throw error;
    }
  }

  /**
   * A request that gives this device a place at the table, and a token if it has none.
   * @param {"join" | "join_next_game" | "claim"} operation
   * @param {RequestArguments} args
   */
  async enter(operation, args) {
    if (!canRemember()) throw Refusal.of("no_storage");
    // A token that has lost its seat would be refused.
    await this.checkIn();
    const reply = await this.send(operation, args);
    rememberTable(this.code, { token: reply.token });
    await this.checkIn();
    return reply;
  }

  /**
   * @param {View} view
   * @param {boolean} [isCertain]
   */
  #take(view, isCertain) {
    const known = this.latest;
    if (known && view.revision <= known.revision && !isCertain) return;
    if (known?.status !== view.status)
      rememberTable(this.code, { finished: view.status === "finished" });
    this.latest = view;
    this.onChange();
  }
}
