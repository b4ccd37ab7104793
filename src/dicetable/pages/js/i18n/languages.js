// The languages that the pages speak. Each has its file in languages/, named by its code.

/**
 * @typedef {object} Language
 * @property {string} code
 * @property {string} name In the language itself.
 * @property {string} [tag] For `lang`, where the code does not say enough.
 * @property {"rtl"} [dir]
 * @property {string} [lists] Whose way of writing a list the messages follow.
 */

/** The first language is the fallback. @type {Language[]} */
export const LANGUAGES = [
  { code: "en", name: "English", lists: "en-GB" },
  { code: "es", name: "Español" },
  { code: "fr", name: "Français" },
  { code: "de", name: "Deutsch" },
  { code: "zh", name: "简体中文", tag: "zh-Hans" },
  { code: "ar", name: "العربية", dir: "rtl" },
];

/** The tag with its likeliest script and region, or null if it is invalid. @param {string} tag */
export function localeOf(tag) {
  try {
    return new Intl.Locale(tag.replaceAll("_", "-")).maximize();
  } catch {
    return null;
  }
}

/**
 * @param {readonly string[]} wanted The browser's, the favourite first.
 * @param {Language[]} [known]
 */
export function languageFor(wanted, known = LANGUAGES) {
  const offers = known.map((one) => ({ one, locale: localeOf(one.tag ?? one.code) }));
  for (const asked of wanted.map(localeOf)) {
    const same = offers.filter(({ locale }) => locale?.language === asked?.language);
    const best = same.find(({ locale }) => locale?.script === asked?.script) ?? same[0];
    if (best) return best.one;
  }
  return known[0];
}

/**
 * Mexico and Spain share their words, but not their decimal mark.
 * @param {Language} language
 * @param {readonly string[]} wanted
 */
export function regionalTag({ code, tag = code }, wanted) {
  const own = /** @type {Intl.Locale} */ (localeOf(tag));
  const asked = wanted
    .map(localeOf)
    .find((one) => one?.language === own.language && one.script === own.script);
  return asked ? `${own.language}-${asked.region}` : tag;
}
