// The messages that no script of the pages reads. TypeScript follows `messages` wherever it is passed.

import ts from "typescript";

/**
 * @param {import("./scripts.js").Scripts} scripts One of them is a messages.d.ts.
 * @returns {string[]} Their dotted paths. In a keyed group, * stands for every key.
 */
export function unusedMessages({ files, checker }) {
  /** @type {Set<ts.Node>} */
  const used = new Set();

  /** @type {(node: ts.Node, name: string) => void} */
  function read(node, name) {
    const type = checker.getNonNullableType(checker.getTypeAtLocation(node));
    for (const one of type.isUnion() ? type.types : [type])
      one.getProperty(name)?.declarations?.forEach((declaration) => used.add(declaration));
  }

  /** @param {ts.Node} node */
  function visit(node) {
    if (ts.isPropertyAccessExpression(node)) read(node.expression, node.name.text);
    else if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent))
      read(node.parent, (node.propertyName ?? node.name).getText());
    else if (ts.isElementAccessExpression(node)) {
      const key = checker.getTypeAtLocation(node.argumentExpression);
      for (const { value } of key.isUnion() ? key.types : [key]) read(node.expression, `${value}`);
    }
    // A whole group, given to something that takes one of that shape.
    const taken =
      ts.isExpression(node) &&
      ts.isPropertyAccessExpression(node) &&
      checker.getContextualType(node);
    if (taken && taken !== checker.getTypeAtLocation(node))
      for (const { name } of taken.getProperties()) read(node, name);
    ts.forEachChild(node, visit);
  }

  /** @type {(node: ts.Node, path: string[]) => string[]} */
  function unread(node, path) {
    if (ts.isFunctionTypeNode(node)) return [];
    const isMessage = ts.isPropertySignature(node);
    const key = isMessage ? node.name.getText() : ts.isTypeReferenceNode(node) && "*";
    const here = key ? [...path, key] : path;
    if (isMessage && !used.has(node)) return [here.join(".")];
    // They are found by their reasons, which tests/pages/test_messages.py checks.
    if (here[0] === "pageRefusals") return [];
    return node.getChildren().flatMap((child) => unread(child, here));
  }

  files.filter(({ isDeclarationFile }) => !isDeclarationFile).forEach(visit);
  return unread(
    files.find(({ fileName }) => fileName.endsWith("/messages.d.ts")).statements.at(-1),
    [],
  );
}
