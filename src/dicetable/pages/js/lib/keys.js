// A button's `aria-keyshortcuts` is all that it takes to give it a key.

import { topmost } from "./dom.js";

export function listenForShortcuts() {
  addEventListener("keydown", (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    if (event.ctrlKey || event.metaKey || event.altKey || target.matches("input")) return;
    const activates = event.key === "Enter" || event.key === " ";
    if (activates && target.closest("button, a, summary, [tabindex='0']")) return;
    const key = activates ? "enter" : event.key.toLowerCase();
    const scope = topmost();
    const match = [...scope.querySelectorAll("[aria-keyshortcuts]")].find(
      (element) => element.getAttribute("aria-keyshortcuts")?.toLowerCase() === key,
    );
    if (!(match instanceof HTMLElement)) return;
    event.preventDefault();
    if (event.repeat && !key.startsWith("arrow")) return;
    match.click();
    // So that Enter confirms what the keys have chosen, wherever the focus was.
    const main = scope.querySelector("[aria-keyshortcuts='Enter']");
    if (main instanceof HTMLElement && match.closest(".felt, .keypad")) {
      main.focus({ preventScroll: true });
    }
  });
}
