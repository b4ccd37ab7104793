// The page's end of the engine's worker. It lasts from screen to screen.

import { Refusal } from "../transport/refusal.js";
import { SolverQueue } from "./solver-queue.js";

/** @typedef {{reply?: any, view?: View, refusal?: Api.Refusal}} Answer */

export class Engine {
  isReady = false;
  /** @type {Worker | null} */
  #worker = null;
  /** @type {Map<number, {done(reply: any): void, fail(why: Refusal): void, onView?(view: View): void}>} */
  #waiting = new Map();
  /** @type {SolverQueue | null} */
  #solver = null;
  #lastNumber = 0;

  /** @param {{onReady(): void, onFailed(why: Refusal): void, onTrouble(why: Refusal): void}} page */
  constructor(page) {
    this.page = page;
    navigator.serviceWorker?.addEventListener("controllerchange", () => this.#solver?.retry());
  }

  /** After a failure, the next request starts it again. */
  start() {
    if (this.#worker) return this.#worker;
    const worker = new Worker(new URL("workers/engine.js", import.meta.url), { type: "module" });
    const solver = new SolverQueue(
      () => new Worker(new URL("workers/solver.js", import.meta.url), { type: "module" }),
      (solved, answer) => worker.postMessage({ solved, answer }),
    );
    this.#solver = solver;
    worker.onmessage = ({ data }) => {
      if (data.solve) solver.add(data.solve);
      else if ("abandon" in data) solver.abandon(data.abandon);
      else if (data.failed) this.#fail(data.failed);
      else if (data.trouble) this.page.onTrouble(Refusal.of(data.trouble));
      else if (data.ready) ((this.isReady = true), this.page.onReady());
      else this.#answer(data.number, data);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      const atStart = event.message ? "engine_unsupported" : "engine_not_fetched";
      this.#fail(this.isReady ? "engine_stopped" : atStart);
    };
    return (this.#worker = worker);
  }

  /**
   * @param {string} operation
   * @param {object} args
   * @param {{record?: Uint8Array, signal?: AbortSignal, onView?(view: View): void}} [more]
   * @returns {Promise<any>}
   */
  call(operation, args, { record, signal, onView } = {}) {
    const [worker, number] = [this.start(), (this.#lastNumber += 1)];
    const cancel = () => {
      this.#waiting.delete(number);
      worker.postMessage({ cancel: number });
    };
    signal?.addEventListener("abort", cancel);
    worker.postMessage({ number, operation, args, record });
    return new Promise((done, fail) => this.#waiting.set(number, { done, fail, onView })).finally(
      () => signal?.removeEventListener("abort", cancel),
    );
  }

  /** @type {(number: number, answer: Answer) => void} */
  #answer(number, { reply, view, refusal }) {
    const asker = this.#waiting.get(number);
    if (view) return asker?.onView?.(view);
    this.#waiting.delete(number);
    if (refusal) asker?.fail(new Refusal(refusal));
    else asker?.done(reply);
  }

  /** @param {string} reason */
  #fail(reason) {
    const [why, waiting] = [Refusal.of(reason), [...this.#waiting.values()]];
    this.#worker?.terminate();
    this.#solver?.stop();
    [this.#worker, this.isReady] = [null, false];
    this.#waiting.clear();
    for (const { fail } of waiting) fail(why);
    this.page.onFailed(why);
  }
}
