import { messages } from "../i18n/messages.js";
import { toast } from "./dialogs.js";

/**
 * @param {string} text
 * @param {string} selector Where the page shows it.
 * @param {string} done What to say once it is copied.
 */
export async function copyShown(text, selector, done) {
  try {
    await navigator.clipboard.writeText(text);
    toast(done);
  } catch {
    // Browsers withhold the clipboard from plain http, but still copy what is selected.
    const shown = [...document.querySelectorAll(selector)].pop();
    if (shown) getSelection()?.selectAllChildren(shown);
    toast(document.execCommand("copy") ? done : messages.copyByHand);
  }
}
