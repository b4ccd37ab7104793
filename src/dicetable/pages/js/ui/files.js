// Files to and from the device.

import { h } from "./dom.js";

// Long enough for any browser to have begun saving it.
const KEPT_MS = 60_000;

/** @type {(name: string, json: string) => void} */
export function saveFile(name, json) {
  const href = URL.createObjectURL(new Blob([json], { type: "application/json" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}

/**
 * Returns a function that opens the file picker. Safari needs the input to be in the page.
 * @param {AbortSignal} signal
 * @param {(file: File) => Promise<unknown>} take
 */
export function pickFile(signal, take) {
  const picker = /** @type {HTMLInputElement} */ (h("input", { type: "file", hidden: true }));
  picker.onchange = async () => {
    if (picker.files?.[0]) await take(picker.files[0]);
    picker.value = "";
  };
  document.body.append(picker);
  signal.addEventListener("abort", () => picker.remove());
  return () => picker.click();
}
