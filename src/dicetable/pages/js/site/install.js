// What the home page says of installing, of keeping the games, and of the download.

import { messages } from "../i18n/messages.js";
import { isApples, isInApp, isInstalled } from "../platform/device.js";
import { lazily } from "../transport/lazy.js";
import { button } from "../ui/controls.js";
import { attempt, openPanel } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { BUILD } from "./build.js";

export class Install {
  #isPersistent = false;
  #wasInstalled = false;
  /** The browser's own offer, where it makes one. @type {(Event & {prompt(): Promise<unknown>}) | null} */
  #offer = null;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.onChange = onChange;
    addEventListener("beforeinstallprompt", (event) => {
      event.preventDefault();
      this.#offer = /** @type {any} */ (event);
      onChange();
    });
    addEventListener("appinstalled", () => {
      this.#wasInstalled = true;
      this.askToPersist();
      onChange();
    });
    void this.#note(navigator.storage?.persisted?.());
  }

  /** Some browsers ask the player, so this waits until there is a game to keep. */
  askToPersist() {
    if (!this.#isPersistent) void this.#note(navigator.storage?.persist?.());
  }

  /** @type {NonNullable<Edition["device"]>["advice"]} */
  draw({ hasGames, pickSaved }) {
    const { offline } = messages;
    /** @type {(title: string, note: string | false, action?: Child) => Child} */
    const card = (title, note, action) =>
      (note || action) &&
      h(
        "section.card-panel",
        { key: "install" },
        h("h2", null, title),
        note && h("p.note", null, note),
        action,
      );
    if (isInstalled() || this.#wasInstalled) {
      // An app that is installed from Safari starts with empty storage.
      const bring = button(offline.bring, pickSaved, { icon: "upload" });
      return isApples() && !hasGames && card(offline.bringTitle, offline.bringNote, bring);
    }
    if (isInApp()) return card(offline.title, offline.keepInApp);
    if (!hasGames) return null;
    if (isApples()) {
      const steps = button(offline.showHow, openSteps, { icon: "phone" });
      return card(offline.title, offline.keepOnSafari, steps);
    }
    const install = () => {
      void this.#offer?.prompt();
      this.#offer = null;
      this.onChange();
    };
    const offer = this.#offer && button(offline.install, install, { icon: "phone" });
    return card(offline.title, !this.#isPersistent && offline.keep, offer);
  }

  /** @param {Promise<boolean> | undefined} answer */
  async #note(answer) {
    this.#isPersistent = Boolean(await answer?.catch(() => false));
    this.onChange();
  }
}

export function explainPhones() {
  const { why, get, nowhere } = messages.offline.phones;
  openPanel(messages.home.phones, () => [
    h("p", null, why),
    BUILD.releases
      ? h("a.button.main", { key: "releases", href: BUILD.releases, target: "_blank" }, get)
      : h("p", null, nowhere),
  ]);
}

function openSteps() {
  const { offline, house } = messages;
  const save = () =>
    attempt(async () => (await lazily(import("../book/export-import.js"))).saveHouse());
  const saving = button(house.save, save, { icon: "download", key: "save-house" });
  openPanel(offline.title, () =>
    h(
      "ol.install-steps",
      null,
      h("li", null, h("p", null, offline.steps.save), saving),
      h("li", null, offline.steps.add),
      h("li", null, offline.steps.bring),
    ),
  );
}
