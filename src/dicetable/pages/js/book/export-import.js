// The book's last section: saving everything to a file, and reading one.

import { today } from "../i18n/dates.js";
import { messages } from "../i18n/messages.js";
import { button } from "../ui/controls.js";
import { attempt, toast } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { pickFile, saveFile } from "../ui/files.js";
import { readHouse, writeHouse } from "./house-file.js";

/**
 * @param {() => void} redraw
 * @param {() => Promise<unknown>} reopen
 * @param {AbortSignal} signal
 * @returns {() => Child}
 */
export function createExportImport(redraw, reopen, signal) {
  const { house } = messages;
  let [isBusy, problem] = [false, ""];

  const save = () => attempt(async () => saveFile(`dicetable-${today()}.json`, await writeHouse()));
  const read = pickFile(signal, async (file) => {
    [isBusy, problem] = [true, ""];
    redraw();
    try {
      const { added, games } = await readHouse(file);
      await reopen();
      toast(house.done({ added, games }));
    } catch (error) {
      problem = /** @type {Error} */ (error).message;
    }
    isBusy = false;
    redraw();
  });

  return () =>
    h(
      "section.card-panel",
      { key: "house" },
      h("h2", null, house.title),
      h("p.note", null, house.note),
      button(house.save, save, { icon: "download", key: "save-house" }),
      button(isBusy ? house.reading : house.read, read, {
        icon: "upload",
        key: "read-house",
        disabled: isBusy,
      }),
      problem && h("p.problem", { role: "alert" }, problem),
    );
}
