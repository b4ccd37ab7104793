import { button } from "../lib/controls.js";
import { attempt } from "../lib/dialogs.js";
import { h } from "../lib/dom.js";
import { words } from "../words.js";

// Long enough for any browser to have begun saving it.
const KEPT_MS = 60_000;

/**
 * @param {import("./client.js").TableClient} client
 * @param {string} game
 * @param {number} number
 */
export function downloadButton(client, game, number) {
  async function download() {
    const record = await client.ask("record", { game: number });
    const href = URL.createObjectURL(new Blob([record], { type: "application/json" }));
    h("a", { href, download: `${game}-${client.code}-${number}.json` }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
  }
  return button(words.menu.download, () => attempt(download), {
    icon: "download",
    key: "download",
  });
}
