// Making the site work with no network, and taking a new version between games.

import { pause } from "../platform/pause.js";

const SCRIPT = new URL("../../../service-worker.js", import.meta.url);
const APP_FOLDER = String(import.meta.url.split("/").at(-4));
const CHECK_EVERY_MS = 3_600_000;
// A browser lets a new worker in only while the old one is idle, and so not as a page loads.
const QUIET_MS = 2000;
const MOST_TRIES = 20;

export class Offline {
  /** @type {"ready" | "fetching" | "failed" | "unavailable"} */
  status = "fetching";
  /** @type {ServiceWorkerRegistration | undefined} */
  #registration;
  #checkedAt = 0;
  #isOutdated = false;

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
    if (isControlled) this.status = "ready";
    workers.addEventListener("controllerchange", () => {
      [this.#isOutdated, isControlled] = [isControlled, true];
      void this.takeUpdate();
    });
    setInterval(() => this.takeUpdate(), QUIET_MS);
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

  /** Lets a new version take over, if nobody would notice. If so, the page reloads. */
  async takeUpdate() {
    if (!this.page.isBetweenGames()) return;
    const waiting = this.#registration?.waiting;
    if (this.#isOutdated) location.reload();
    else if (!waiting || !(await ask(waiting, "takeOver"))) return;
    await pause(QUIET_MS);
  }

  /** Fetches a newer version at once, and reloads. It settles only if there is none to be had. */
  async updateNow() {
    if (navigator.serviceWorker?.controller) {
      await this.#fetch();
      const worker = this.#registration?.installing ?? this.#registration?.waiting;
      while (worker?.state === "installing") await changeOf(worker);
      for (let tries = 0; worker?.state === "installed" && tries < MOST_TRIES; tries++) {
        await ask(worker, "takeOverNow");
        await Promise.race([changeOf(worker), pause(QUIET_MS)]);
      }
      const active = this.#registration?.active;
      if (!active || (await ask(active, "isMyVersion"))) return;
    } else {
      // Only the browser's ordinary cache can be behind.
      const reply = await fetch(location.href, { cache: "reload" }).catch(() => null);
      if (!reply?.ok || (await reply.text()).includes(APP_FOLDER)) return;
    }
    location.reload();
    await new Promise(() => {});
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
    const { active, installing, waiting } = this.#registration ?? {};
    // A question wakes the old worker, and Chromium then keeps the new one waiting.
    if (waiting && this.status === "ready") return;
    if (active?.state !== "activated")
      this.status = active || installing || waiting ? "fetching" : "failed";
    else if (await ask(active, "isMyVersion"))
      this.status = (await ask(active, "isWhole")) ? "ready" : "failed";
    else {
      // The site changed between this page's loading and the download, so only a reload is whole.
      this.status = "fetching";
      this.#isOutdated ||= !installing && !waiting && Boolean(navigator.serviceWorker.controller);
    }
    this.page.onChange();
  }
}

/** @param {ServiceWorker} worker */
const changeOf = (worker) =>
  new Promise((done) => worker.addEventListener("statechange", done, { once: true }));

/**
 * @param {ServiceWorker} worker
 * @param {"isWhole" | "isMyVersion" | "takeOver" | "takeOverNow"} question
 * @returns {Promise<boolean>}
 */
function ask(worker, question) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ question, from: import.meta.url }, [port2]);
  return new Promise((done) => (port1.onmessage = ({ data }) => done(data)));
}
