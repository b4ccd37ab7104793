import { messages } from "../i18n/messages.js";
import { button } from "../ui/controls.js";

/**
 * @param {Stage} stage
 * @param {() => void} ask
 */
export function hintButton({ view, busy }, ask) {
  return (
    view.settings.hints &&
    button(messages.coach.hint, ask, {
      icon: "bulb",
      iconOnly: true,
      key: "hint",
      shortcut: "?",
      disabled: busy,
    })
  );
}
