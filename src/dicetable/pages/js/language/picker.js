// Choosing a language for this device. Each is named in itself.

import { attempt, dismissToast, openPanel, toast } from "../lib/dialogs.js";
import { byKey, h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { remember } from "../lib/storage.js";
import { Refusal } from "../transport/refusal.js";
import { sentences, words } from "../words.js";
import { leftToRight } from "./formats.js";
import { LANGUAGES } from "./languages.js";
import { browsersLanguage, fetchLanguage, pickedLanguage } from "./loading.js";

const FOLDER = "pages/languages";

/** @typedef {import("./languages.js").Language} Language */

/** @param {() => void} onChosen */
export function openLanguages(onChosen) {
  if (byKey("language-auto")) return;
  let taps = 0;

  /** @param {Language} [picked] Without one, the device follows its browser. */
  async function choose(picked) {
    const [tap, language] = [(taps += 1), picked ?? browsersLanguage()];
    const switchOver = await fetchLanguage(language).catch(() => {
      throw Refusal.of("language_not_fetched");
    });
    // On a slow network, an earlier choice can arrive after a later one.
    if (tap !== taps) return;
    remember("language", picked?.code ?? null);
    switchOver();
    panel.close();
    onChosen();
    dismissToast();
    if (language !== LANGUAGES[0]) toast(words.language.notice);
  }

  /** @type {(label: Child, language?: Language) => Child} */
  function option(label, language) {
    const isChosen = language === pickedLanguage();
    return h(
      "button.button",
      {
        type: "button",
        key: `language-${language?.code ?? "auto"}`,
        classes: { wide: !language },
        "aria-pressed": isChosen,
        onclick: () => attempt(() => choose(language)),
      },
      label,
      isChosen && icon("check"),
    );
  }

  const panel = openPanel(words.language.title, () => {
    const { automatic, notice, correct } = words.language;
    const named = LANGUAGES.map((one) =>
      option(h("bdi", { lang: one.tag ?? one.code, translate: "no" }, one.name), one),
    );
    return [
      h("div.tiles.languages", null, option(h("span", null, automatic)), named),
      h("p.note", null, sentences(notice, correct({ folder: leftToRight(FOLDER) }))),
    ];
  });
}
