import { show } from "@vecgrade/harness";
import { Node, type SourceFile, SyntaxKind } from "ts-morph";
import { ungradedStatements } from "../stubs/marks.ts";
import { parse } from "../syntax.ts";

/** One way to change a node. `shown` is the node or an ancestor, large enough to tell a reader where that is. */
interface Mutation {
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

function operators(node: Node): Mutation[] {
  if (Node.isBinaryExpression(node)) {
    const token = node.getOperatorToken();
    return (OPERATORS[token.getText()] ?? []).map((text) => ({ node: token, text, shown: node }));
  }
  if (!Node.isPrefixUnaryExpression(node) && !Node.isPostfixUnaryExpression(node)) return [];
  const token = node.getChildAtIndex(Node.isPrefixUnaryExpression(node) ? 0 : 1);
  const text = { "++": "--", "--": "++", "-": "", "!": "" }[token.getText()];
  return text === undefined ? [] : [{ node: token, text, shown: node }];
}

function constants(node: Node): Mutation[] {
  const becomes = (value: unknown): Mutation[] => {
    const shown = node.getFirstAncestor((ancestor) => !Node.isPrefixUnaryExpression(ancestor));
    return [{ node, text: show(value), shown }];
  };
  if (Node.isTrueLiteral(node) || Node.isFalseLiteral(node)) return becomes(!node.getLiteralValue());
  if (Node.isStringLiteral(node)) return becomes(node.getLiteralValue() ? "" : "?");
  if (!Node.isNumericLiteral(node)) return [];
  const value = node.getLiteralValue();
  return becomes(Number.isSafeInteger(value) ? value + 1 : 2 * value);
}

function calls(node: Node): Mutation[] {
  if (!Node.isCallExpression(node)) return [];
  const callee = node.getExpression();
  const args = node.getArguments().map((arg) => arg.getText());
  const head = node
    .getText()
    .slice(0, node.getFirstChildByKindOrThrow(SyntaxKind.OpenParenToken).getEnd() - node.getStart());
  const mutations: Mutation[] = [];
  for (let i = 1; i < args.length && !ANY_ORDER.includes(callee.getText()); i++) {
    if (args[i - 1] === args[i]) continue;
    mutations.push({ node, text: `${head}${args.toSpliced(i - 1, 2, args[i], args[i - 1]).join(", ")})` });
  }
  if (callee.getText() === "Math.abs") mutations.push({ node, text: `(${args})` });
  if (Node.isPropertyAccessExpression(callee)) {
    const name = callee.getName();
    const text = OPPOSITES.find((pair) => pair.includes(name))?.find((other) => other !== name);
    if (text) mutations.push({ node: callee.getNameNode(), text, shown: node });
  }
  return mutations;
}

function statements(node: Node): Mutation[] {
  const acts =
    Node.isExpressionStatement(node) ||
    Node.isThrowStatement(node) ||
    Node.isReturnStatement(node) ||
    Node.isBreakStatement(node) ||
    Node.isContinueStatement(node);
  return acts ? [{ node, text: ";" }] : [];
}

const mutationsOf = (node: Node): Mutation[] => [operators, constants, calls, statements].flatMap((kind) => kind(node));

/** The solution with one small change. */
export interface Mutant {
  /** Holds no line number, so it outlasts edits elsewhere in the file. */
  name: string;
  source: string;
  line: number;
  /** The whole lines that change. */
  before: string;
  after: string;
}

const NAME_LENGTH = 60;
const CONTEXT_LENGTH = 20;

/** Types, imports, printing and the wording of errors are not what the checks are there to judge. */
function isExempt(node: Node): boolean {
  if (Node.isNewExpression(node)) return node.getExpression().getText().endsWith("Error");
  if (Node.isExpressionStatement(node) || Node.isCallExpression(node)) return node.getText().startsWith("console.");
  return Node.isTypeNode(node) || Node.isImportDeclaration(node) || Node.isThrowStatement(node.getParent());
}

function mutationsIn(file: SourceFile, graded: string[]): Mutation[] {
  const ungraded = ungradedStatements(file, graded);
  const mutations: Mutation[] = [];
  file.forEachDescendant((node, traversal) => {
    if (ungraded.includes(node) || isExempt(node)) traversal.skip();
    else mutations.push(...mutationsOf(node));
  });
  return mutations;
}

const oneLine = (code: string): string => code.replace(/\s+/g, " ");

function describe({ node, text, shown = node }: Mutation, source: string): string {
  // An error's wording is left out, so that it can be changed freely.
  if (Node.isThrowStatement(node)) return "drop throw";
  if (text === ";") return `drop ${oneLine(node.getText())}`;
  let head = oneLine(source.slice(shown.getStart(), node.getStart()));
  let tail = oneLine(source.slice(node.getEnd(), shown.getEnd()));
  if (head.length + tail.length > NAME_LENGTH) {
    if (head.length > CONTEXT_LENGTH) head = `…${head.slice(-CONTEXT_LENGTH)}`;
    if (tail.length > CONTEXT_LENGTH) tail = `${tail.slice(0, CONTEXT_LENGTH)}…`;
  }
  return [node.getText(), text].map((middle) => head + oneLine(middle) + tail).join(" → ");
}

/** The name of the outermost declaration around a node. */
function ownerOf(node: Node): string {
  const owner = node.getAncestors().findLast((ancestor) => Node.hasName(ancestor));
  return owner && Node.hasName(owner) ? owner.getName() : "top level";
}

/** Every mutant of a solution. `graded` names the exports that the checks call. */
export function mutantsOf(file: string, solution: string, graded: string[]): Mutant[] {
  const uses = new Map<string, number>();
  return mutationsIn(parse(file, solution), graded).map((mutation) => {
    const { node, text } = mutation;
    const name = `${ownerOf(node)}: ${describe(mutation, solution)}`;
    const use = (uses.get(name) ?? 0) + 1;
    uses.set(name, use);

    const [head, tail] = [solution.slice(0, node.getStart()), solution.slice(node.getEnd())];
    const inLines = (middle: string): string => head.slice(head.lastIndexOf("\n") + 1) + middle + tail.split("\n")[0];
    return {
      name: use > 1 ? `${name} (${use})` : name,
      // The spaces keep `a+-b` from becoming `a--b`.
      source: `${head} ${text} ${tail}`,
      line: node.getStartLineNumber(),
      before: inLines(node.getText()),
      after: inLines(text),
    };
  });
}
