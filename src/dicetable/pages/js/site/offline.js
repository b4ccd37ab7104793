// Making the site work with no network, and taking a new version between games.

const SCRIPT = new URL("../../../service-worker.js", import.meta.url);
const CHECK_EVERY_MS = 3_600_000;

export class Offline {
  /** @type {"ready" | "fetching" | "failed" | "unavailable"} */
  status = "fetching";
  /** @type {ServiceWorkerRegistration | null} */
  #registration = null;
  #checkedAt = 0;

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
    if (isControlled) void this.start();
    workers.addEventListener("controllerchange", () => {
      if (isControlled) return location.reload();
      isControlled = true;
      this.#look();
    });
    addEventListener("online", () => this.#checkedAt && this.#fetch());
    // An installed app may stay open for weeks.
    document.addEventListener("visibilitychange", () => {
      if (this.#checkedAt && Date.now() - this.#checkedAt > CHECK_EVERY_MS) void this.#fetch();
    });
  }

  /** Begins the download. Called once the game is playable, so that it never competes with that. */
  async start() {
    if (this.status === "unavailable" || this.#checkedAt) return;
    if (navigator.serviceWorker.controller) this.status = "ready";
    await this.#fetch();
  }

  /** Lets a new version that is waiting take over, if nobody would notice. */
  takeUpdate() {
    if (this.page.isBetweenGames()) this.#registration?.waiting?.postMessage("take over");
  }

  async #fetch() {
    this.#checkedAt = Date.now();
    try {
      const registration = await navigator.serviceWorker.register(SCRIPT, {
        updateViaCache: "none",
      });
      const follow = () =>
        registration.installing?.addEventListener("statechange", () => this.#look());
      [this.#registration, registration.onupdatefound] = [registration, follow];
      follow();
      this.#look();
      if (registration.active) await registration.update();
    } catch {
      this.#look();
    }
  }

  #look() {
    const { active, installing, waiting } = this.#registration ?? {};
    const isReady = navigator.serviceWorker.controller || active?.state === "activated";
    this.status = isReady ? "ready" : active || installing || waiting ? "fetching" : "failed";
    this.takeUpdate();
    this.page.onChange();
  }
}
