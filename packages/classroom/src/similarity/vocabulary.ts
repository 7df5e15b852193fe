import { ts } from "ts-morph";

const { SyntaxKind } = ts;

/** Names that a student cannot change. Every other name, but the library's, is the same token. */
const GLOBALS = new Set("Array Date Error Float64Array Map Math Number Object Set performance process".split(" "));
const ARRAY_MEMBERS = new Set(
  `at concat entries every fill filter find findIndex flat flatMap forEach includes indexOf keys length map pop push
  reduce reverse shift slice some sort splice unshift`.split(/\s+/),
);

/** Syntax that can be added or dropped without a thought. Its children still count. */
const WRAPPERS = new Set([
  SyntaxKind.AsExpression,
  SyntaxKind.Block,
  SyntaxKind.ExpressionStatement,
  SyntaxKind.NonNullExpression,
  SyntaxKind.Parameter,
  SyntaxKind.ParenthesizedExpression,
  SyntaxKind.ReturnStatement,
  SyntaxKind.SatisfiesExpression,
  SyntaxKind.TypeAssertionExpression,
  SyntaxKind.VariableDeclarationList,
  SyntaxKind.VariableStatement,
]);

const SYNONYMS = new Map([
  [SyntaxKind.ArrowFunction, SyntaxKind.FunctionDeclaration],
  [SyntaxKind.FunctionExpression, SyntaxKind.FunctionDeclaration],
  [SyntaxKind.EqualsEqualsToken, SyntaxKind.EqualsEqualsEqualsToken],
  [SyntaxKind.ExclamationEqualsToken, SyntaxKind.ExclamationEqualsEqualsToken],
  [SyntaxKind.NoSubstitutionTemplateLiteral, SyntaxKind.StringLiteral],
]);

const isLogging = (node: ts.Node): boolean =>
  ts.isCallExpression(node) &&
  ts.isPropertyAccessExpression(node.expression) &&
  ts.isIdentifier(node.expression.expression) &&
  node.expression.expression.text === "console";

/** Whether a node, with all inside it, says nothing of how the task was solved. */
export const isNoise = (node: ts.Node): boolean =>
  (ts.isTypeNode(node) && node.kind !== SyntaxKind.NullKeyword) ||
  ts.isModifier(node) ||
  ts.isTypeParameterDeclaration(node) ||
  ts.isTypeAliasDeclaration(node) ||
  ts.isInterfaceDeclaration(node) ||
  ts.isImportDeclaration(node) ||
  ts.isExportDeclaration(node) ||
  ts.isEmptyStatement(node) ||
  node.kind === SyntaxKind.EqualsGreaterThanToken ||
  isLogging(node);

export function memberWord({ expression, name }: ts.PropertyAccessExpression): string {
  const isBuiltIn = ARRAY_MEMBERS.has(name.text) || (ts.isIdentifier(expression) && GLOBALS.has(expression.text));
  return isBuiltIn ? `.${name.text}` : ".name";
}

export const nameWord = (name: string): string => (GLOBALS.has(name) ? name : "name");

/** The token for a node that is not a name, or nothing if only its children count. */
export function syntaxWord(node: ts.Node): string | undefined {
  if (WRAPPERS.has(node.kind)) return undefined;
  if (ts.isNumericLiteral(node)) return `#${Number(node.text)}`;
  if (ts.isPrefixUnaryExpression(node) || ts.isPostfixUnaryExpression(node)) return `unary${node.operator}`;
  return String(SYNONYMS.get(node.kind) ?? node.kind);
}
