import { button } from "../lib/controls.js";
import { words } from "../words.js";

/**
 * @param {Stage} stage
 * @param {() => void} ask
 */
export function hintButton({ view, busy }, ask) {
  return (
    view.settings.hints &&
    button(words.coach.hint, ask, {
      icon: "bulb",
      iconOnly: true,
      key: "hint",
      shortcut: "?",
      disabled: busy,
    })
  );
}
