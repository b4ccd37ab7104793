// English that a script holds for itself. Playing in a pseudo-language finds it too, but only in
// the states that the play reaches.

import { relative } from "node:path";
import ts from "typescript";
import { LANGUAGES } from "../../src/dicetable/pages/js/i18n/languages.js";

const PROSE = /(^|\s)[A-Z][a-z’]+([ ,.!?…:]|$)| [a-z’]+[.!?…]$/;
const SPOKEN = /^"?(aria-(label|\w*description|valuetext)|title|placeholder|alt|label)"?$/;
const KEY = /^(Enter|Escape|Backspace|Delete|Home|End|Tab|Arrow)$/;
/** A stored name, a header, a browser's maker and each language's own name. */
const NOT_MESSAGES = ["Player 1", "Bearer ", "Apple", ...LANGUAGES.map(({ name }) => name)];

/** @type {(scripts: import("./scripts.js").Scripts) => string[]} Each with its place. */
export function hardCodedText({ files, checker }) {
  /** @param {ts.Expression} node Whether it goes straight into an element. */
  function isShown(node) {
    const type = checker.getContextualType(node);
    if (type?.isUnion() && type.types.some(({ symbol }) => symbol?.name === "Node")) return true;
    if (isPartOfParent(node)) return isShown(node.parent);
    return ts.isPropertyAssignment(node.parent) && SPOKEN.test(node.parent.name.getText());
  }

  /** @type {(node: ts.Node) => string[]} */
  function within(node) {
    if (isForProgrammers(node)) return [];
    const text = textOf(node);
    const isEnglish =
      /[A-Za-z]{2}/.test(text) &&
      !NOT_MESSAGES.includes(text) &&
      ((PROSE.test(text) && !KEY.test(text)) || isShown(node));
    const found = isEnglish ? [`${placeOf(node)}: "${text}"`] : [];
    ts.forEachChild(node, (child) => void found.push(...within(child)));
    return found;
  }

  return files.filter(({ isDeclarationFile }) => !isDeclarationFile).flatMap(within);
}

const JOINS = /^(\+|&&|\|\||\?\?)$/;

/** @param {ts.Node} node As in `count + " left"` and `isMine ? "you" : name`. */
const isPartOfParent = ({ parent }) =>
  ts.isParenthesizedExpression(parent) ||
  ts.isConditionalExpression(parent) ||
  (ts.isBinaryExpression(parent) && JOINS.test(parent.operatorToken.getText()));

/** @param {ts.Node} node Without what is put into it. */
function textOf(node) {
  if (ts.isStringLiteralLike(node)) return node.parent.name === node ? "" : node.text;
  if (!ts.isTemplateExpression(node)) return "";
  return node.head.text + node.templateSpans.map(({ literal }) => literal.text).join("");
}

/** @param {ts.Node} node The pages show `messages.failed` for these. */
const isForProgrammers = (node) =>
  ts.isNewExpression(node) && node.expression.getText().endsWith("Error");

/** @param {ts.Node} node */
function placeOf(node) {
  const file = node.getSourceFile();
  const { line } = file.getLineAndCharacterOfPosition(node.getStart());
  return `${relative("", file.fileName)}:${line + 1}`;
}
