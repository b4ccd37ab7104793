// The book's last section: saving everything to a file, and reading one.

import { button } from "../lib/controls.js";
import { attempt, toast } from "../lib/dialogs.js";
import { h } from "../lib/dom.js";
import { today } from "../lib/dates.js";
import { pickFile, saveFile } from "../lib/files.js";
import { words } from "../words.js";
import { readHouse, writeHouse } from "./house-file.js";

/**
 * @param {() => void} redraw
 * @param {() => Promise<unknown>} reopen
 * @param {AbortSignal} signal
 * @returns {() => Child}
 */
export function createMovingHouse(redraw, reopen, signal) {
  const { house } = words;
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
