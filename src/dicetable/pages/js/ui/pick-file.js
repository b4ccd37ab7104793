import { h } from "./dom.js";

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
