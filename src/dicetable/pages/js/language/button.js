// The way to the language picker. It is a globe, for whoever cannot read the page as it is.

import { button } from "../lib/controls.js";
import { attempt } from "../lib/dialogs.js";
import { lazily } from "../lib/lazy.js";
import { words } from "../words.js";

/**
 * @param {() => void} onChosen It redraws the screen.
 * @param {import("../lib/controls.js").ButtonOptions} [options]
 */
export function languageButton(onChosen, options = { iconOnly: true, look: "quiet" }) {
  const open = async () => (await lazily(import("./picker.js"))).openLanguages(onChosen);
  return button(words.language.title, () => attempt(open), {
    icon: "globe",
    key: "language",
    ...options,
  });
}
