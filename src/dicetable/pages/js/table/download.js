import { button } from "../lib/controls.js";
import { words } from "../words.js";

/**
 * @param {View} view
 * @param {number} number
 */
export function downloadLink({ code, game }, number) {
  const link = button(words.menu.download, `api/tables/${code}/record?game=${number}`, {
    icon: "download",
  });
  link.setAttribute("download", `${game}-${code}-${number}.json`);
  return link;
}
