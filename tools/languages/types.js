// From the English on standard input, the type of `messages`. With it, tsc finds a message that is
// missing, or given the wrong values.

import { readFileSync } from "node:fs";
import { isKeyed, kindsIn } from "./messages.js";

/** @typedef {import("./messages.js").Group} Group */

/** @param {string} source */
function messageType(source) {
  const values = [...kindsIn(source)].map(
    ([name, kind]) => `${name}: ${kind === "number" ? "Figure" : "string"}`,
  );
  return values.length ? `(values: { ${values.join("; ")} }) => string` : "string";
}

/**
 * @param {(string | Group)[]} alike Several, where they are the members of a keyed group.
 * @param {string} path
 * @returns {string}
 */
function typeOf(alike, path) {
  if (typeof alike[0] === "string") return [...new Set(alike.map(messageType))].join(" | ");
  // Their sentences differ in what they take, so transport/refusal.js gives them all it has.
  if (path === "refusals") return "object";
  if (isKeyed(path))
    return `Record<string, ${typeOf(alike.flatMap(Object.values), `${path}.any`)}>`;
  const fields = [...new Set(alike.flatMap(Object.keys))].map((key) => {
    const found = alike.flatMap((group) => group[key] ?? []);
    const type = typeOf(found, path ? `${path}.${key}` : key);
    return `${key}${found.length < alike.length ? "?" : ""}: ${type};`;
  });
  return `{\n${fields.join("\n")}\n}`;
}

console.log(`/** A number, or a Decimal of i18n/formats.js. */
type Figure = number | { value: number; plural: string };

export interface Messages ${typeOf([JSON.parse(readFileSync(0, "utf8"))], "")}`);
