// What the home page says of installing, and of keeping the games.

import { messages } from "../i18n/messages.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";

export class Install {
  #isPersistent = false;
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
    addEventListener("appinstalled", () => this.askToPersist());
    void this.#note(navigator.storage?.persisted?.());
  }

  /** Some browsers ask the player, so this waits until there is a game to keep. */
  askToPersist() {
    if (!this.#isPersistent) void this.#note(navigator.storage?.persist?.());
  }

  draw() {
    const { offline } = messages;
    const isInstalled = matchMedia("(display-mode: standalone)").matches;
    // Safari, and every browser on an iPhone.
    const isApples = navigator.vendor.startsWith("Apple");
    const install = () => {
      void this.#offer?.prompt();
      this.#offer = null;
      this.onChange();
    };
    const advice = isApples ? offline.keepOnSafari : !this.#isPersistent && offline.keep;
    const offer = this.#offer && button(offline.install, install, { icon: "phone" });
    return (
      !isInstalled &&
      (advice || offer) &&
      h(
        "section.card-panel",
        null,
        h("h2", null, offline.title),
        advice && h("p.note", null, advice),
        offer,
      )
    );
  }

  /** @param {Promise<boolean> | undefined} answer */
  async #note(answer) {
    this.#isPersistent = Boolean(await answer?.catch(() => false));
    this.onChange();
  }
}
