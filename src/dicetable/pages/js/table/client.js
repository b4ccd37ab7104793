// This device at one table: its token, the latest view, and the requests that it makes.

import { call, isRefusal, Refusal } from "../transport/http.js";
import { stayConnected } from "../transport/socket.js";
import { canRemember, forgetTable, knownTable, rememberTable } from "../lib/storage.js";
import { words } from "../words.js";

// Well within the two minutes after which a silent host can be replaced.
const CHECK_IN_EVERY_MS = 30_000;

export class Visit {
  /** @type {View | null} */
  latest = null;
  /** @type {number | null} */
  device = null;
  mayBecomeHost = false;
  /** Why the view may be stale, while it may be. @type {string | null} */
  trouble = null;
  onChange = () => {};
  #checkConnection = () => {};

  /** @param {string} code */
  constructor(code) {
    this.code = code;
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

  /** @param {View} view */
  mayMove(view) {
    if (!view.legal.length) return false;
    if (view.dealing) return this.isHost;
    const keepsScore = view.dice === "real" && this.isHost && !view.seats[view.state.turn].bot;
    return keepsScore || this.seatsHeld(view).includes(view.state.turn);
  }

  /** @param {(why: Refusal) => void} onGone */
  connect(onGone) {
    this.#checkConnection = stayConnected(this.code, {
      token: () => this.token,
      onView: (view, isFirst) => {
        if (this.trouble) void this.checkIn();
        this.trouble = null;
        // A new socket is believed even if it goes back, as after a backup is restored.
        this.#take(view, isFirst);
      },
      onLost: (reason) => {
        this.trouble = reason || words.table.lost;
        this.onChange();
      },
      onGone: () => {
        forgetTable(this.code);
        this.onChange = () => {};
        onGone(new Refusal({ error: { code: "no_such_table", message: "" } }));
      },
    });
    setInterval(() => this.checkIn(), CHECK_IN_EVERY_MS);
    // Another tab may have taken a seat for this device.
    addEventListener("storage", () => this.device === null && this.checkIn());
  }

  /** Learn which device this is. From the host, it also tells the table that they are here. */
  async checkIn() {
    const token = this.token;
    if (!token) return;
    try {
      const me = await this.get("me");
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
   * @param {string} path
   * @param {number} [patience]
   */
  get(path, patience) {
    return call("GET", `tables/${this.code}/${path}`, { token: this.token, patience });
  }

  /**
   * @param {string} path
   * @param {object} [body]
   */
  async send(path, body, method = "POST") {
    try {
      const address = ["tables", this.code, path].filter(Boolean).join("/");
      const reply = await call(method, address, { token: this.token, body });
      if (reply?.revision !== undefined) this.#take(reply);
      return reply;
    } catch (error) {
      if (error instanceof Refusal && error.view) this.#take(error.view);
      if (isRefusal(error, "unreachable")) this.#checkConnection();
      throw error;
    }
  }

  /**
   * A request that gives this device a place at the table, and a token if it has none.
   * @param {"join" | "next-game" | "claim"} path
   * @param {object} body
   */
  async enter(path, body) {
    if (!canRemember()) throw new Error(words.noStorage);
    // A token that has lost its seat would be refused.
    await this.checkIn();
    const reply = await this.send(path, body);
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
