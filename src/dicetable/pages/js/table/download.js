import { button } from "../lib/controls.js";
import { attempt } from "../lib/dialogs.js";
import { saveFile } from "../lib/files.js";
import { words } from "../words.js";

/**
 * @param {string} name
 * @param {() => Promise<string>} fetchRecord
 */
export function downloadButton(name, fetchRecord) {
  const download = () => attempt(async () => saveFile(`${name}.json`, await fetchRecord()));
  return button(words.menu.download, download, { icon: "download", key: "download" });
}

/** @type {(client: import("./client.js").TableClient, game: string, number: number) => Child} */
export const downloadFromTable = (client, game, number) =>
  downloadButton(`${game}-${client.code}-${number}`, () => client.ask("record", { game: number }));
