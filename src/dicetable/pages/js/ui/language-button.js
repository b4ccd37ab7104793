// The way to the language picker. It is a globe, for whoever cannot read the page as it is.

import { messages } from "../i18n/messages.js";
import { lazily } from "../transport/lazy.js";
import { button } from "./controls.js";
import { attempt } from "./dialogs.js";

/**
 * @param {() => void} onChosen It redraws the screen.
 * @param {import("./controls.js").ButtonOptions} [options]
 */
export function languageButton(onChosen, options = { iconOnly: true, look: "quiet" }) {
  const open = async () => (await lazily(import("./language-picker.js"))).openLanguages(onChosen);
  return button(messages.language.title, () => attempt(open), {
    icon: "globe",
    key: "language",
    ...options,
  });
}
