import { CourseError } from "@vecgrade/harness";
import { type Block, type FunctionDeclaration, Node, type SourceFile, type Statement, SyntaxKind } from "ts-morph";
import { parse } from "../parse.ts";
import { marksBefore, placeOf, refuseStrayMarks } from "./marks.ts";

const HEADER = "// The task is in README.md, beside this file.";

const isType = (node: Node): boolean => Node.isInterfaceDeclaration(node) || Node.isTypeAliasDeclaration(node);

function withDoc(node: Statement, code: string): string {
  const doc = Node.isJSDocable(node) ? node.getJsDocs().at(-1)?.getText() : undefined;
  return doc ? `${doc}\n${code}` : code;
}

/** What a mark may stand before: each statement, and the end. */
const placesIn = (body: Block | SourceFile): Node[] => [...body.getStatements(), body.getLastChildOrThrow()];

const bodyOf = (fn: FunctionDeclaration): Block | undefined => fn.getBody() as Block | undefined;

function stubOfFunction(fn: FunctionDeclaration): string {
  const body = bodyOf(fn);
  if (!body) return withDoc(fn, fn.getText());
  const kept = placesIn(body).flatMap((node) => {
    const { starter, given } = marksBefore(node);
    return given ? [...starter, given] : starter;
  });
  if (kept.length === 0) kept.push(`throw new Error("${fn.getName()} is not written yet");`);
  const signature = fn.getSourceFile().getFullText().slice(fn.getStart(), body.getStart());
  return withDoc(fn, `${signature}{\n${kept.map((code) => `  ${code}\n`).join("")}}`);
}

/** What a statement leaves in the stub when it is not given. Imports and types stay until they prove unused. */
function outlineOf(statement: Statement): string | undefined {
  if (Node.isImportDeclaration(statement) || isType(statement)) return withDoc(statement, statement.getText());
  const exported = Node.isExportable(statement) && statement.hasExportKeyword();
  if (!exported && !Node.isExportDeclaration(statement) && !Node.isExportAssignment(statement)) return undefined;
  if (Node.isFunctionDeclaration(statement)) return stubOfFunction(statement);
  throw new CourseError(`${placeOf(statement)}: write this export as "export function", or mark it "// @given".`);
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
  const outlined = source.getFunctions().filter((fn) => fn.hasExportKeyword() && !marksBefore(fn).given);
  refuseStrayMarks(source, [source, ...outlined.flatMap((fn) => bodyOf(fn) ?? [])].flatMap(placesIn));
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
    return [...marks.starter, marks.given ?? outlineOf(statement) ?? []].flat();
  });
  parts.push(...marksBefore(source.getLastChildOrThrow()).starter);

  const stub = parse("stub.ts", parts.join("\n\n"));
  removeUnused(stub, given);
  const code = stub.getFullText().replace(/^(import .*)\n+(?=import )/gm, "$1\n");
  return `${HEADER}\n${code.trim()}\n`;
}
