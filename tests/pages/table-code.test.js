import assert from "node:assert/strict";
import { test } from "node:test";
import { numberIn } from "../../src/dicetable/pages/js/i18n/digits.js";
import { cleanCode, codesIn, linkIn } from "../../src/dicetable/pages/js/transport/table-code.js";

const [SERVER, KEY] = ["http://192.168.1.9:8642/games", "wPqBtIlGxoJG_20_fcImh4kr7Vuk6X-R"];
const LINK = `${SERVER}/t/ACD3FH#key=${KEY}`;

test("a code is read in any case, spacing and script", () => {
  assert.equal(cleanCode(" acd-ｅfh "), "ACDEFH");
  assert.equal(cleanCode("асе ۳٤н"), "ACE34H");
});

test("a link is found whatever is put around it", () => {
  for (const text of [
    ...[".", ")", "!!", ">", "”", "。", "%29", "&utm_source=chat", "?x=1", "Thanks"].map(
      (end) => LINK + end,
    ),
    `Here you go (${LINK}), see you!`,
    `[our table](${LINK})`,
    LINK.replace("#", "%23"),
    LINK.replace("#", "/?fbclid=abc#"),
    LINK.replace("ACD3FH", "acd3fh\u200b"),
    LINK.replace("JG_", "JG\r\n_"),
    `https://chat.test/out?to=${encodeURIComponent(LINK)}&h=1`,
  ]) {
    assert.deepEqual(linkIn(text), { server: SERVER, code: "ACD3FH", part: "", key: KEY }, text);
  }
  assert.equal(linkIn("t/ACD3FH/screen.%E0").part, "screen");
  assert.equal(linkIn("kitchen:8642/t/ACD3FH, then type your name").code, "ACD3FH");
  assert.equal(linkIn("how/lumps"), null);
});

test("a code is found in a sentence, before any word that looks like one", () => {
  for (const text of [
    "acd3fh",
    "“ACD 3FH”.",
    "A C D 3 F H",
    "Table ACD-3FH, father",
    "father: the code is acd3fh",
  ]) {
    assert.equal(codesIn(text)[0], "ACD3FH", text);
  }
  assert.deepEqual(codesIn("hello"), []);
});

test("a number is read in any script's digits", () => {
  assert.deepEqual(["۵۰", "٥٠\u200f", " ५०", "５０", "๕๐", "𝟓𝟎"].map(numberIn), Array(6).fill(50));
  assert.deepEqual(["", "5 0", "-5", "5e1"].map(numberIn), Array(4).fill(NaN));
});
