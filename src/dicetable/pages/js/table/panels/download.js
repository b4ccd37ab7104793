import { messages } from "../../i18n/messages.js";
import { button } from "../../ui/controls.js";
import { attempt } from "../../ui/dialogs.js";
import { saveFile } from "../../ui/save-file.js";

/**
 * @param {string} name
 * @param {() => Promise<string>} fetchRecord
 */
export function downloadButton(name, fetchRecord) {
  const download = () => attempt(async () => saveFile(`${name}.json`, await fetchRecord()));
  return button(messages.menu.download, download, { icon: "download", key: "download" });
}

/** @type {(client: import("../client/client.js").TableClient, game: string, number: number) => Child} */
export const downloadFromTable = (client, game, number) =>
  downloadButton(`${game}-${client.code}-${number}`, () => client.ask("record", { game: number }));
