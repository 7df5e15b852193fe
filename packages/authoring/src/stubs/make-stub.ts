import { CourseError } from "@vecgrade/harness";
import {
  type ArrowFunction,
  type Block,
  type FunctionDeclaration,
  type FunctionExpression,
  Node,
  type SourceFile,
  type Statement,
  SyntaxKind,
  type VariableDeclaration,
} from "ts-morph";
import { parse } from "../syntax.ts";
import { marksBefore, placeOf, refuseStrayMarks } from "./marks.ts";

const HEADER = "// The task is in README.md, beside this file.";

const isType = (node: Node): boolean => Node.isInterfaceDeclaration(node) || Node.isTypeAliasDeclaration(node);

function withDoc(node: Statement, code: string): string {
  const doc = Node.isJSDocable(node) ? node.getJsDocs().at(-1)?.getText() : undefined;
  return doc ? `${doc}\n${code}` : code;
}

/** What a mark may stand before: each statement, and the end. */
const placesIn = (body: Block | SourceFile): Node[] => [...body.getStatements(), body.getLastChildOrThrow()];

type FunctionNode = FunctionDeclaration | FunctionExpression | ArrowFunction;
type NamedFunction = [name: string, FunctionNode];

/** The function that a variable is set to, inside any brackets, `as` and `satisfies`. */
function functionOf(variable: VariableDeclaration): FunctionNode | undefined {
  let value = variable.getInitializer();
  while (Node.isParenthesizedExpression(value) || Node.isAsExpression(value) || Node.isSatisfiesExpression(value)) {
    value = value.getExpression();
  }
  return Node.isArrowFunction(value) || Node.isFunctionExpression(value) ? value : undefined;
}

/** The functions that a statement exports, by name. There are none if it exports anything else. */
function exportedFunctions(statement: Statement): NamedFunction[] {
  if (!Node.isExportable(statement) || !statement.hasExportKeyword()) return [];
  if (Node.isFunctionDeclaration(statement)) return [[statement.getName() ?? "default", statement]];
  const variables = Node.isVariableStatement(statement) ? statement.getDeclarations() : [];
  if (!variables.every(functionOf)) return [];
  return variables.map((variable) => [variable.getName(), functionOf(variable) as FunctionNode]);
}

function markPlacesIn(fn: FunctionNode): Node[] {
  const body = fn.getBody();
  return Node.isBlock(body) ? placesIn(body) : [];
}

function stubOfFunction(name: string, fn: FunctionNode): string {
  const body = fn.getBody();
  if (!body) return fn.getText();
  const kept = markPlacesIn(fn).flatMap((node) => {
    const { starter, given } = marksBefore(node);
    return given ? [...starter, given] : starter;
  });
  if (kept.length === 0) kept.push(`throw new Error("${name} is not written yet");`);
  const textUpTo = (end: number): string => fn.getSourceFile().getFullText().slice(fn.getStart(), end);
  // A comment after an arrow belongs to the answer.
  const signature = Node.isArrowFunction(fn) ? `${textUpTo(body.getFullStart())} ` : textUpTo(body.getStart());
  return `${signature}{\n${kept.map((code) => `  ${code}\n`).join("")}}`;
}

/** The code of `node` with these functions stubbed. A comment outside their signatures may explain the answer, so none is kept. */
function withStubbed(node: Node, functions: NamedFunction[]): string {
  const found = functions.find(([, fn]) => fn === node);
  if (found) return stubOfFunction(...found);
  const parts = node.getChildren().filter((child) => !Node.isJSDoc(child) && !Node.isCommentNode(child));
  if (parts.length === 0 || Node.isTypeNode(node)) return node.getText();
  const spaceBefore = (part: Node, k: number): string => (k > 0 && part.getStart() > parts[k - 1].getEnd() ? " " : "");
  return parts.map((part, k) => spaceBefore(part, k) + withStubbed(part, functions)).join("");
}

/** What a statement leaves in the stub when it is not given. Imports and types stay until they prove unused. */
function stubOfStatement(statement: Statement): string | undefined {
  if (Node.isImportDeclaration(statement) || isType(statement)) return withDoc(statement, statement.getText());
  const functions = exportedFunctions(statement);
  if (functions.length > 0) return withDoc(statement, withStubbed(statement, functions));
  const exported = Node.isExportable(statement) && statement.hasExportKeyword();
  if (!exported && !Node.isExportDeclaration(statement) && !Node.isExportAssignment(statement)) return undefined;
  if (marksBefore(statement).starter.length > 0) return undefined;
  throw new CourseError(
    `${placeOf(statement)}: write this export as "export function", or put what students get in its place on the line before it, as "// @stub CODE".`,
  );
}

/** Even the list of imports could give the method away. */
function removeUnused(stub: SourceFile, given: string[]): void {
  const unused = (name: string): boolean =>
    stub.getDescendantsOfKind(SyntaxKind.Identifier).filter((node) => node.getText() === name).length === 1;
  const isGiven = (node: Node): boolean => given.some((code) => code.endsWith(node.getText()));

  const spareType = (): ReturnType<SourceFile["getTypeAlias" | "getInterface"]> =>
    [...stub.getTypeAliases(), ...stub.getInterfaces()].find(
      (type) => !type.hasExportKeyword() && !isGiven(type) && unused(type.getName()),
    );
  for (let type = spareType(); type; type = spareType()) type.remove();

  for (const declaration of stub.getImportDeclarations().filter((node) => !isGiven(node))) {
    for (const name of declaration.getNamedImports()) {
      if (unused((name.getAliasNode() ?? name.getNameNode()).getText())) name.remove();
    }
    const whole = declaration.getNamespaceImport() ?? declaration.getDefaultImport();
    const names = declaration.getNamedImports();
    if (names.length === 0 && (!whole || unused(whole.getText()))) declaration.remove();
    else if (!whole && names.every((name) => name.isTypeOnly())) {
      for (const name of names) name.setIsTypeOnly(false);
      declaration.setIsTypeOnly(true);
    }
  }
}

function refuseUnsound(source: SourceFile): void {
  // With a brace missing, a given statement would run on into the rest of the solution.
  const [error] = source.getProject().getProgram().getSyntacticDiagnostics(source);
  if (error) throw new CourseError(`${placeOf(source, error.getStart())}: ${error.getMessageText()}`);
  const outlined = source.getStatements().filter((statement) => !marksBefore(statement).given);
  const inFunctions = outlined.flatMap(exportedFunctions).flatMap(([, fn]) => markPlacesIn(fn));
  refuseStrayMarks(source, [...placesIn(source), ...inFunctions]);
}

/**
 * The student's starting file. It is built up from what may be shown, never cut down from the solution: the
 * signatures and doc comments of exported functions, statements marked `@given`, and the code in `@stub` comments.
 */
export function makeStub(file: string, solution: string): string {
  const source = parse(file, solution.replaceAll("\r\n", "\n"));
  refuseUnsound(source);
  const given: string[] = [];
  const parts = source.getStatements().flatMap((statement) => {
    const marks = marksBefore(statement);
    if (marks.given) given.push(marks.given);
    return [...marks.starter, marks.given ?? stubOfStatement(statement) ?? []].flat();
  });
  parts.push(...marksBefore(source.getLastChildOrThrow()).starter);

  const stub = parse("stub.ts", parts.join("\n\n"));
  removeUnused(stub, given);
  const code = stub.getFullText().replace(/^(import .*)\n+(?=import )/gm, "$1\n");
  return `${HEADER}\n${code.trim()}\n`;
}
