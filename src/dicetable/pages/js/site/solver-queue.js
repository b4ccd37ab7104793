// Calls for the solver's worker, one at a time. It starts with the first.

// Work that is nearly done is quicker to finish than the worker is to start again.
const GRACE_MS = 500;

/** @typedef {{number: number, call: Uint8Array}} Job */

export class SolverQueue {
  /** The first is being worked on. @type {Job[]} */
  #jobs = [];
  /** @type {Worker | null} */
  #worker = null;

  /**
   * @param {() => Worker} startWorker
   * @param {(number: number, answer: Uint8Array | string) => void} onAnswer Text is a refusal's reason.
   */
  constructor(startWorker, onAnswer) {
    this.startWorker = startWorker;
    this.onAnswer = onAnswer;
  }

  /** @param {Job} job */
  add(job) {
    if (this.#jobs.push(job) === 1) this.#run();
  }

  /** @param {number} number */
  abandon(number) {
    const place = this.#jobs.findIndex((job) => job.number === number);
    if (place > 0) this.onAnswer(this.#jobs.splice(place, 1)[0].number, "solver_stopped");
    else if (place === 0)
      setTimeout(
        () => this.#jobs[0]?.number === number && this.#finish("solver_stopped"),
        GRACE_MS,
      );
  }

  /** A worker that was loading as the service worker changed may never finish. */
  retry() {
    if (!this.#jobs.length) return;
    this.#stopWorker();
    this.#run();
  }

  stop() {
    this.#jobs = [];
    this.#finish("solver_stopped");
  }

  #stopWorker() {
    if (!this.#worker) return;
    this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker.terminate();
    this.#worker = null;
  }

  #run() {
    if (!this.#worker) {
      this.#worker = this.startWorker();
      this.#worker.onmessage = ({ data }) => this.#finish(data);
      this.#worker.onerror = (event) => {
        event.preventDefault();
        this.#finish(event.message ? "solver_stopped" : "solver_not_fetched");
      };
    }
    this.#worker.postMessage(this.#jobs[0].call);
  }

  /** @param {Uint8Array | string} answer */
  #finish(answer) {
    if (typeof answer === "string") this.#stopWorker();
    const job = this.#jobs.shift();
    if (job) this.onAnswer(job.number, answer);
    if (this.#jobs.length) this.#run();
  }
}
