import { show } from "@vecgrade/harness";
import { Node, SyntaxKind } from "ts-morph";

/** One way to change a node. `shown` is the node or an ancestor, large enough to tell a reader where that is. */
export interface Edit {
  node: Node;
  text: string;
  shown?: Node;
}

const OPERATORS: Record<string, string[]> = {
  "+": ["-"],
  "-": ["+"],
  "*": ["/"],
  "/": ["*"],
  "%": ["*"],
  "**": ["*"],
  "+=": ["-=", "="],
  "-=": ["+=", "="],
  "*=": ["/="],
  "/=": ["*="],
  "<": ["<=", ">="],
  "<=": ["<", ">"],
  ">": [">=", "<="],
  ">=": [">", "<"],
  "===": ["!=="],
  "!==": ["==="],
  "==": ["!="],
  "!=": ["=="],
  "&&": ["||"],
  "||": ["&&"],
};
const OPPOSITES = [
  ["every", "some"],
  ["min", "max"],
  ["floor", "ceil"],
  ["sin", "cos"],
  ["push", "unshift"],
  ["startsWith", "endsWith"],
  ["toLowerCase", "toUpperCase"],
];
const ANY_ORDER = ["Math.min", "Math.max", "Math.hypot", "Object.is"];

function operators(node: Node): Edit[] {
  if (Node.isBinaryExpression(node)) {
    const token = node.getOperatorToken();
    return (OPERATORS[token.getText()] ?? []).map((text) => ({ node: token, text, shown: node }));
  }
  if (!Node.isPrefixUnaryExpression(node) && !Node.isPostfixUnaryExpression(node)) return [];
  const token = node.getChildAtIndex(Node.isPrefixUnaryExpression(node) ? 0 : 1);
  const text = { "++": "--", "--": "++", "-": "", "!": "" }[token.getText()];
  return text === undefined ? [] : [{ node: token, text, shown: node }];
}

function constants(node: Node): Edit[] {
  const becomes = (value: unknown): Edit[] => {
    const shown = node.getFirstAncestor((ancestor) => !Node.isPrefixUnaryExpression(ancestor));
    return [{ node, text: show(value), shown }];
  };
  if (Node.isTrueLiteral(node) || Node.isFalseLiteral(node)) return becomes(!node.getLiteralValue());
  if (Node.isStringLiteral(node)) return becomes(node.getLiteralValue() ? "" : "?");
  if (!Node.isNumericLiteral(node)) return [];
  const value = node.getLiteralValue();
  return becomes(Number.isSafeInteger(value) ? value + 1 : 2 * value);
}

function calls(node: Node): Edit[] {
  if (!Node.isCallExpression(node)) return [];
  const callee = node.getExpression();
  const args = node.getArguments().map((arg) => arg.getText());
  const head = node
    .getText()
    .slice(0, node.getFirstChildByKindOrThrow(SyntaxKind.OpenParenToken).getEnd() - node.getStart());
  const edits: Edit[] = [];
  for (let i = 1; i < args.length && !ANY_ORDER.includes(callee.getText()); i++) {
    if (args[i - 1] === args[i]) continue;
    edits.push({ node, text: `${head}${args.toSpliced(i - 1, 2, args[i], args[i - 1]).join(", ")})` });
  }
  if (callee.getText() === "Math.abs") edits.push({ node, text: `(${args})` });
  if (Node.isPropertyAccessExpression(callee)) {
    const name = callee.getName();
    const text = OPPOSITES.find((pair) => pair.includes(name))?.find((other) => other !== name);
    if (text) edits.push({ node: callee.getNameNode(), text, shown: node });
  }
  return edits;
}

function statements(node: Node): Edit[] {
  const acts =
    Node.isExpressionStatement(node) ||
    Node.isThrowStatement(node) ||
    Node.isReturnStatement(node) ||
    Node.isBreakStatement(node) ||
    Node.isContinueStatement(node);
  return acts ? [{ node, text: ";" }] : [];
}

export const editsOf = (node: Node): Edit[] => [operators, constants, calls, statements].flatMap((kind) => kind(node));
