// The page's end of the engine's worker. It lasts from screen to screen.

import { reloadIfBackgrounded, whyUnsupported } from "../platform/device.js";
import { pause } from "../platform/pause.js";
import { Refusal } from "../transport/refusal.js";
import { NAME } from "./database.js";
import { SolverQueue } from "./solver-queue.js";

const IDLE_MS = 40;

/** @typedef {{reply?: any, view?: View, refusal?: Api.Refusal}} Answer */
/** @typedef {{message: object, done(reply: any): void, fail(why: Refusal): void, onView?(view: View): void}} Asker */
/** A worker that is under way, and what it has sent so far. @typedef {{worker: Worker, heard: Event[]}} Started */

export class Engine {
  isReady = false;
  /** Tells the other tabs of each change. A channel does not hear itself. */
  otherTabs = new BroadcastChannel(NAME);
  /** @type {Worker | null} */
  #worker = null;
  /** @type {Map<number, Asker>} */
  #waiting = new Map();
  /** @type {SolverQueue | null} */
  #solver = null;
  #lastNumber = 0;

  /**
   * @param {(script?: string) => Worker} startWorker
   * @param {{onReady(): void, onFailed(why: Refusal): void, onTrouble(why: Refusal): void}} page
   */
  constructor(startWorker, page) {
    this.startWorker = startWorker;
    this.page = page;
    navigator.serviceWorker?.addEventListener("controllerchange", () => this.#solver?.retry());
    // WebKit freezes a page that is left, and its worker's transactions would stay open.
    addEventListener("pagehide", () => this.#stop());
  }

  /** @param {Started} started */
  adopt({ worker, heard }) {
    const solver = new SolverQueue(
      () => this.startWorker("solver"),
      (solved, answer) => worker.postMessage({ solved, answer }),
    );
    [this.#worker, this.#solver] = [worker, solver];
    const hear = (/** @type {Event} */ event) => {
      if (worker !== this.#worker) return;
      if (!(event instanceof MessageEvent)) return this.#onError(event);
      const { data } = event;
      if (data.solve) solver.add(data.solve);
      else if ("abandon" in data) solver.abandon(data.abandon);
      else if (data.failed) this.#fail(data.failed);
      else if (data.stored) this.otherTabs.postMessage(null);
      else if (data.cutOff) this.#replace();
      else if (data.trouble) this.page.onTrouble(Refusal.of(data.trouble));
      else if (data.ready) ((this.isReady = true), this.page.onReady());
      else this.#answer(data.number, data);
    };
    worker.onmessage = worker.onerror = hear;
    heard.forEach(hear);
    return worker;
  }

  /**
   * @param {string} operation
   * @param {object} args
   * @param {{record?: Uint8Array, signal?: AbortSignal, onView?(view: View): void}} [more]
   * @returns {Promise<any>}
   */
  call(operation, args, { record, signal, onView } = {}) {
    const number = (this.#lastNumber += 1);
    const message = { number, operation, args, record };
    const cancel = () => {
      this.#waiting.delete(number);
      this.#worker?.postMessage({ cancel: number });
    };
    signal?.addEventListener("abort", cancel);
    this.#post(message);
    return new Promise((done, fail) =>
      this.#waiting.set(number, { message, done, fail, onView }),
    ).finally(() => signal?.removeEventListener("abort", cancel));
  }

  /** Settles once the engine has started, and nobody has asked it anything for a moment. */
  async whenIdle() {
    for (let asked = -1; !this.isReady || asked !== this.#lastNumber; await pause(IDLE_MS)) {
      if (!this.#worker) return;
      asked = this.isReady && !this.#waiting.size ? this.#lastNumber : -1;
    }
  }

  /** After a failure, this starts a worker again. @param {object} message */
  #post(message) {
    (this.#worker ?? this.adopt({ worker: this.startWorker(), heard: [] })).postMessage(message);
  }

  /** @type {(number: number, answer: Answer) => void} */
  #answer(number, { reply, view, refusal }) {
    const asker = this.#waiting.get(number);
    if (view) return asker?.onView?.(view);
    this.#waiting.delete(number);
    if (refusal?.error.reason === "storage_lost") reloadIfBackgrounded();
    if (refusal) asker?.fail(new Refusal(refusal));
    else asker?.done(reply);
  }

  /** @param {Event} event */
  #onError(event) {
    event.preventDefault();
    const atStart = "message" in event && event.message ? "unsupported" : "engine_not_fetched";
    this.#fail(this.isReady ? "engine_stopped" : atStart);
  }

  #stop() {
    this.#worker?.terminate();
    this.#solver?.stop();
    [this.#worker, this.isReady] = [null, false];
  }

  /** The old worker could not reach the database, so what it left unanswered is still undone. */
  #replace() {
    this.#stop();
    for (const { message } of this.#waiting.values()) this.#post(message);
  }

  /** @param {string} reason */
  #fail(reason) {
    const why = reason === "unsupported" ? Refusal.of(...whyUnsupported()) : Refusal.of(reason);
    const waiting = [...this.#waiting.values()];
    this.#stop();
    this.#waiting.clear();
    for (const { fail } of waiting) fail(why);
    this.page.onFailed(why);
  }
}
