import assert from "node:assert/strict";
import { test } from "node:test";
import { shownDate } from "../../src/dicetable/pages/js/i18n/dates.js";
import { list, percent } from "../../src/dicetable/pages/js/i18n/formats.js";
import { languageFor, LANGUAGES } from "../../src/dicetable/pages/js/i18n/languages.js";
import { messages } from "../../src/dicetable/pages/js/i18n/messages.js";
import { namesOf } from "../../src/dicetable/pages/js/kit/people.js";
import { speak } from "./speaking.js";

const SIX = LANGUAGES.filter(({ code }) => /^(en|es|fr|de|zh|ar)$/.test(code));

test("the first of the browser's languages that is known is taken, or else English", () => {
  for (const [code, ...wanted] of [
    ["es", "es-MX"],
    ["es", "es-419", "en"],
    ["en", "en-IN", "ar"],
    ["de", "sw", "DE_at", "fr"],
    ["zh", "zh-TW"],
    ["ar", "no tag", "ar-EG"],
    ["en", "sw-KE"],
    ["en"],
  ])
    assert.equal(languageFor(wanted, SIX).code, code, String(wanted));
});

test("a language in two scripts goes by the script", () => {
  const known = [...SIX, { code: "zh-Hant", name: "繁體中文" }];
  const found = ["zh-TW", "zh-CN", "zh"].map((one) => languageFor([one], known).code);
  assert.deepEqual(found, ["zh-Hant", "zh", "zh"]);
});

test("Arabic has its six plural forms, and the digits of the dice", () => {
  speak("ar", "ar-EG");
  assert.deepEqual(
    [0, 1, 2, 3, 11, 100].map((turns) => messages.daily.turns({ turns })),
    ["0 دور", "دور واحد", "دوران", "3 أدوار", "11 دورًا", "100 دور"],
  );
});

test("numbers follow the browser's region, and lists the language", () => {
  const shown = (...language) => {
    speak(...language);
    return `${percent(0.665, 1).replace(/\s/, "")} ${list(["Ana", "Ben", "Isa"])}`;
  };
  assert.equal(shown("es", "es-MX"), "66.5% Ana, Ben e Isa");
  assert.equal(shown("es", "en-US"), "66,5% Ana, Ben e Isa");
  assert.equal(shown("de"), "66,5% Ana, Ben und Isa");
  assert.equal(shown("en", "en-US"), "66.5% Ana, Ben and Isa");
});

test("a date is Gregorian, and in a sentence brings no full stop of its own", () => {
  speak("ar", "ar-SA");
  assert.match(shownDate("2020-12-26"), /^26 .* 2020$/);
  speak("fr");
  assert.equal(shownDate(`${new Date().getFullYear()}-12-26`, "long"), "26 décembre");
});

test("the names that nobody chose are translated, and no others", () => {
  speak("es");
  const bot = (name) => ({ name, bot: "casual" });
  const seats = [{ name: "Player 1" }, bot("Mitten"), bot("Mitten 2"), { name: "Ember" }];
  assert.deepEqual(namesOf(seats), ["Jugador 1", "Manopla", "Manopla 2", "Ember"]);
  assert.deepEqual(namesOf([{ name: "manopla" }, bot("Mitten")]), ["manopla", "Mitten"]);
});

test("a bot keeps its English name beside a person who is called by its translation", () => {
  speak("zh");
  const bot = { name: "Pinecone", bot: "casual" };
  assert.deepEqual(namesOf([{ name: "Ana" }, bot]), ["Ana", "松果"]);
  assert.deepEqual(namesOf([{ name: "松果" }, bot]), ["松果", "Pinecone"]);
});
