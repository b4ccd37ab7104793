// Choosing a language for this device. Each is named in itself.

import { leftToRight } from "../i18n/formats.js";
import { LANGUAGES } from "../i18n/languages.js";
import { browsersLanguage, fetchLanguage, pickedLanguage } from "../i18n/loading.js";
import { messages, sentences } from "../i18n/messages.js";
import { save } from "../platform/storage.js";
import { Refusal } from "../transport/refusal.js";
import { attempt, dismissToast, openPanel, toast } from "./dialogs.js";
import { byKey, h } from "./dom.js";
import { icon } from "./icons.js";

const FOLDER = "pages/languages";

/** @typedef {import("../i18n/languages.js").Language} Language */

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
    save("language", picked?.code ?? null);
    switchOver();
    panel.close();
    onChosen();
    dismissToast();
    if (language !== LANGUAGES[0]) toast(messages.language.notice);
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

  const panel = openPanel(messages.language.title, () => {
    const { automatic, notice, correct } = messages.language;
    const named = LANGUAGES.map((one) =>
      option(h("bdi", { lang: one.tag ?? one.code, translate: "no" }, one.name), one),
    );
    return [
      h("div.tiles.languages", null, option(h("span", null, automatic)), named),
      h("p.note", null, sentences(notice, correct({ folder: leftToRight(FOLDER) }))),
    ];
  });
}
