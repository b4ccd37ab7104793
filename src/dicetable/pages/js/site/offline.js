// Making the site work with no network, and taking a new version between games.

const SCRIPT = new URL("../../../service-worker.js", import.meta.url);
const CHECK_EVERY_MS = 3_600_000;
// Another tab may have been in the way.
const OFFER_AGAIN_MS = 2000;

export class Offline {
  /** @type {"ready" | "fetching" | "failed" | "unavailable"} */
  status = "fetching";
  /** @type {ServiceWorkerRegistration | undefined} */
  #registration;
  #checkedAt = 0;
  #offering = 0;

  /** @param {{onChange(): void, isBetweenGames(): boolean}} page */
  constructor(page) {
    this.page = page;
    // Browsers offer none on plain http, and some none in private windows.
    const workers = navigator.serviceWorker;
    if (!workers) {
      this.status = "unavailable";
      return;
    }
    let isControlled = Boolean(workers.controller);
    if (isControlled) this.start();
    workers.addEventListener("controllerchange", () => {
      if (isControlled) location.reload();
      isControlled = true;
    });
    addEventListener("online", () => this.#checkedAt && this.#fetch());
    // An installed app may stay open for weeks.
    document.addEventListener("visibilitychange", () => {
      if (this.#checkedAt && Date.now() - this.#checkedAt > CHECK_EVERY_MS) void this.#fetch();
    });
  }

  /** Begins the download. Called once the game is playable, so that it never competes with that. */
  start() {
    if (this.status !== "unavailable" && !this.#checkedAt) void this.#fetch();
  }

  /** Lets a new version that is waiting take over, if nobody would notice. */
  takeUpdate() {
    clearTimeout(this.#offering);
    const waiting = this.#registration?.waiting;
    if (!waiting || !this.page.isBetweenGames()) return;
    waiting.postMessage("take over");
    this.#offering = setTimeout(() => this.takeUpdate(), OFFER_AGAIN_MS);
  }

  async #fetch() {
    const workers = navigator.serviceWorker;
    this.#checkedAt = Date.now();
    try {
      const known = workers.controller && (await workers.getRegistration());
      const isOurs = known && known.active?.scriptURL === SCRIPT.href;
      const registration = isOurs
        ? known
        : await workers.register(SCRIPT, { updateViaCache: "none" });
      const follow = () =>
        registration.installing?.addEventListener("statechange", () => this.#look());
      [this.#registration, registration.onupdatefound] = [registration, follow];
      follow();
      void this.#look();
      if (registration.active) await registration.update();
    } catch {
      void this.#look();
    }
  }

  async #look() {
    this.takeUpdate();
    const { active, installing, waiting } = this.#registration ?? {};
    if (active?.state === "activated") this.status = (await isWhole(active)) ? "ready" : "failed";
    else this.status = active || installing || waiting ? "fetching" : "failed";
    this.page.onChange();
  }
}

/**
 * It fetches again whatever it has lost, if it can.
 * @param {ServiceWorker} worker
 * @returns {Promise<boolean>}
 */
function isWhole(worker) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage("check", [port2]);
  return new Promise((done) => (port1.onmessage = ({ data }) => done(data)));
}
