// That the checks can fail. They need `npm install`, so .ci/run has these and pytest does not.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { faultsIn } from "./compare.js";
import { hardCodedText } from "./literals.js";
import { readScripts } from "./scripts.js";
import { unusedMessages } from "./unused.js";

const english = { hello: "Hello, {name}", dice: { left: "{count, number} left" } };
const right = {
  hello: "Hola, {name}",
  dice: { left: "{count, plural, =0 {no} one {#} other {# ''s}}" },
};
const faults = (changes, code = "es") => faultsIn({ code }, { ...right, ...changes }, english);

test("a language may choose its own plurals", () => assert.deepEqual(faults({}), []));

for (const [changes, said, code] of [
  [{ dice: {} }, /dice.left: missing/],
  [{ hello: " " }, /hello: missing/],
  [{ bye: "Adiós" }, /bye: the English has no such/],
  [{ hello: "Hola" }, /placeholders {}, and the English has {name}/],
  [{ hello: "Hola, {nombre}" }, /placeholders {nombre}/],
  [{ hello: "Hola, {name" }, /not ICU/],
  [{ hello: "{name, plural, one {a} other {b}}" }, /{name} is no number/],
  [{ dice: { left: "{count, number, percent}" } }, /the pages would show/],
  [{}, /lacks the plural form "two"/, "ar"],
])
  test(`it is told: ${said.source}`, () => assert.match(faults(changes, code)[0], said));

test("a keyword may not be shown as it is", () => {
  const selecting = { often: "{when, select, once {once} other {always}}" };
  assert.match(faultsIn({ code: "de" }, { often: "({when})" }, selecting)[0], /needs a select/);
});

function scriptsOf(context, files) {
  const folder = mkdtempSync(join(tmpdir(), "messages-"));
  context.after(() => rmSync(folder, { recursive: true }));
  const config = { compilerOptions: { allowJs: true, lib: ["ES5"], types: [] } };
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify(config));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return readScripts(join(folder, "tsconfig.json"));
}

test("a message counts as used however it is reached, and not otherwise", (context) => {
  const scripts = scriptsOf(context, {
    "messages.d.ts": `declare const messages: {
      a: { title: string; idle: string }; b: { title: string; text: string }; c: { yes: string; no: string };
      d: { on: string; off: string; never: (values: { name: string }) => string };
      e: Record<string, { spare: string }> };`,
    "page.js": `const { a: { title } } = messages; messages.b.text; messages.d[title ? "on" : "off"]; messages.e;
      /** @param {{yes: string}} question */ function ask(question) {} ask(messages.c);`,
  });
  assert.deepEqual(unusedMessages(scripts), ["a.idle", "b.title", "c.no", "d.never", "e.*.spare"]);
});

test("text in a script is found, and its names and errors are not", (context) => {
  const scripts = scriptsOf(context, {
    "dom.d.ts": `interface Node { kind: 1 }
      declare function h(spec: string, props: object, ...children: (Node | string)[]): Node;`,
    "page.js": `h("p.note", { key: "main", "aria-label": "dice" }, "you", " · ", \`\${1} left\`);
      const toast = ["Saved", "it is lost.", "roll 4 4", "Enter", new Error("No such thing.")];
      h("p", { title: toast[0] === "mine" ? "yours" : null }, 2 + " points", "Delete");
      const cheer = \`\${toast} wins!\`;`,
  });
  assert.deepEqual(
    hardCodedText(scripts).map((found) => found.split('"')[1]),
    ["dice", "you", " left", "Saved", "it is lost.", "yours", " points", "Delete", " wins!"],
  );
});
