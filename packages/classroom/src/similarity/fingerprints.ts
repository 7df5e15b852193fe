// Turns source code into tokens that a disguise does not change, and runs of those into fingerprints.

import { WinnowFilter } from "@dodona/dolos-core";
import { Fault, metered, payUpTo } from "@vecgrade/sandbox";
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
const isNoise = (node: ts.Node): boolean =>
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

function memberWord({ expression, name }: ts.PropertyAccessExpression): string {
  const isBuiltIn = ARRAY_MEMBERS.has(name.text) || (ts.isIdentifier(expression) && GLOBALS.has(expression.text));
  return isBuiltIn ? `.${name.text}` : ".name";
}

const nameWord = (name: string): string => (GLOBALS.has(name) ? name : "name");

/** The token for a node that is not a name, or nothing if only its children count. */
function syntaxWord(node: ts.Node): string | undefined {
  if (WRAPPERS.has(node.kind)) return undefined;
  if (ts.isNumericLiteral(node)) return `#${Number(node.text)}`;
  if (ts.isPrefixUnaryExpression(node) || ts.isPostfixUnaryExpression(node)) return `unary${node.operator}`;
  return String(SYNONYMS.get(node.kind) ?? node.kind);
}

/** Some nesting takes the parser exponential time. This is enough to read the largest file several times over. */
const PARSE_FUEL = 200;

/** One top-level declaration or statement. They are matched apart, so their order does not matter. */
export interface Passage {
  tokens: string[];
  /** Of each token, from 0. */
  lines: number[];
  lastLine: number;
}

/** What the file calls the library's functions, and the names that hold whole modules. */
function importsOf(file: ts.SourceFile): { functions: Map<string, string>; modules: Set<string> } {
  const [functions, modules] = [new Map<string, string>(), new Set<string>()];
  for (const { importClause, moduleSpecifier } of file.statements.filter(ts.isImportDeclaration)) {
    const bindings = importClause?.namedBindings;
    if (!bindings || (ts.isStringLiteral(moduleSpecifier) && moduleSpecifier.text.startsWith("."))) continue;
    if (ts.isNamespaceImport(bindings)) modules.add(bindings.name.text);
    else for (const { name, propertyName } of bindings.elements) functions.set(name.text, (propertyName ?? name).text);
  }
  return { functions, modules };
}

/** The shape of the code, without its names, types, comments, logging or layout. */
export function passagesOf(source: string): Passage[] {
  const file = ts.createSourceFile("answer.ts", metered(source, payUpTo(PARSE_FUEL)), ts.ScriptTarget.Latest);
  const { functions, modules } = importsOf(file);
  let passage: Passage;

  function emit(node: ts.Node, token: string): void {
    passage.tokens.push(token);
    passage.lines.push(file.getLineAndCharacterOfPosition(node.getStart(file)).line);
  }

  function visitMember(node: ts.PropertyAccessExpression): void {
    const { expression, name } = node;
    if (ts.isIdentifier(expression) && modules.has(expression.text)) emit(name, name.text);
    else {
      visit(expression);
      emit(name, memberWord(node));
    }
  }

  function visit(node: ts.Node): void {
    if (isNoise(node)) return;
    if (ts.isIdentifier(node)) emit(node, functions.get(node.text) ?? nameWord(node.text));
    else if (ts.isPropertyAccessExpression(node)) visitMember(node);
    else if (ts.isVariableDeclaration(node) && ts.isFunctionLike(node.initializer)) visit(node.initializer);
    else {
      // Renaming turns `{ w }` into `{ w: v }`, so a key is no token.
      const isKeyed = ts.isPropertyAssignment(node) || ts.isShorthandPropertyAssignment(node);
      const word = isKeyed ? "field" : syntaxWord(node);
      if (word) emit(node, word);
      const isUnnamed = ts.isPropertyAssignment(node) || ts.isFunctionLike(node);
      const label = isUnnamed ? node.name : ts.isBindingElement(node) ? node.propertyName : undefined;
      ts.forEachChild(node, (child) => void (child === label || visit(child)));
    }
  }

  return file.statements.map((statement) => {
    passage = { tokens: [], lines: [], lastLine: file.getLineAndCharacterOfPosition(statement.end).line };
    visit(statement);
    return passage;
  });
}

/** A match is at least this many tokens in a row: about one line of code. */
const RUN = 12;

// Answers are short, so a window of 1 keeps the fingerprint of every run.
const filter = new WinnowFilter(RUN, 1);

export const runsIn = (passages: Passage[]): Set<number> =>
  new Set(passages.flatMap(({ tokens }) => filter.fingerprints(tokens).map(({ hash }) => hash)));

/** The lines, from 0, that hold a run with one of these fingerprints. */
export function linesWith(passages: Passage[], fingerprints: Set<number>): Set<number> {
  const found = new Set<number>();
  for (const { tokens, lines } of passages) {
    for (const { hash, start, stop } of filter.fingerprints(tokens)) {
      if (fingerprints.has(hash)) for (const line of lines.slice(start, stop + 1)) found.add(line);
    }
  }
  return found;
}

/** Each source's fingerprints without the stub's, or nothing for one that is nested too deeply to parse. */
export function fingerprintAll(sources: string[], stub: string): (number[] | undefined)[] {
  const given = runsIn(passagesOf(stub));
  return sources.map((source) => {
    try {
      return [...runsIn(passagesOf(source))].filter((hash) => !given.has(hash));
    } catch (error) {
      if (!(error instanceof Fault || error instanceof RangeError)) throw error;
      // The parser forgets a file only when it finishes one.
      passagesOf("");
      return undefined;
    }
  });
}
