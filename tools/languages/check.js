// Lists what is wrong with the languages' files, and exits 1 if anything is. It needs `npm install`.
//
//     node tools/languages/check.js

import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { LANGUAGES } from "../../src/dicetable/pages/js/i18n/languages.js";
import { faultsIn } from "./compare.js";
import { hardCodedText } from "./literals.js";
import { readScripts } from "./scripts.js";
import { unusedMessages } from "./unused.js";

const FOLDER = new URL("../../src/dicetable/pages/languages/", import.meta.url);

/** @param {string} file */
function faultsInFile(file) {
  const read = (/** @type {string} */ name) =>
    JSON.parse(new TextDecoder().decode(readFileSync(new URL(name, FOLDER))));
  const language = LANGUAGES.find(({ code }) => `${code}.json` === file);
  if (!language) return ["it has no line in i18n/languages.js"];
  try {
    return faultsIn(language, read(file), read("en.json"));
  } catch (error) {
    return [error.message];
  }
}

const files = new Set([
  ...LANGUAGES.map(({ code }) => `${code}.json`),
  ...readdirSync(FOLDER).filter((name) => name.endsWith(".json")),
]);
const scripts = readScripts(fileURLToPath(new URL("../../tsconfig.json", import.meta.url)));
const faults = [
  ...[...files].flatMap((file) => faultsInFile(file).map((fault) => `${file}: ${fault}`)),
  ...unusedMessages(scripts).map((path) => `en.json: ${path}: no script uses it`),
  ...hardCodedText(scripts).map((found) => `${found} belongs in en.json`),
];
faults.forEach((fault) => console.error(fault));
process.exitCode = faults.length ? 1 : 0;
