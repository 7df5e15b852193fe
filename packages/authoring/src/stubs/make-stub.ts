import { CourseError } from "@vecgrade/harness";
import { Node, type SourceFile, type Statement, SyntaxKind } from "ts-morph";
import { usesIn } from "../handout/parts.ts";
import { parse } from "../syntax.ts";
import { marksBefore, namesOf, placeOf, refuseStrayMarks } from "./marks.ts";
import { definitionIn, Skeleton, withDoc } from "./skeleton.ts";

const HEADER = "// The task is in README.md, beside this file.";

const isType = (node: Node): boolean => Node.isInterfaceDeclaration(node) || Node.isTypeAliasDeclaration(node);

/** What a signature may need, although it is not exported. */
const canBeType = (node: Node): boolean =>
  isType(node) || Node.isClassDeclaration(node) || Node.isEnumDeclaration(node);

const hasExportKeyword = (node: Node): boolean => Node.isExportable(node) && node.hasExportKeyword();

/** The value of `export default VALUE`, `module.exports = VALUE` or `exports.name = VALUE`. */
function assignedExport(statement: Statement): Node | undefined {
  if (Node.isExportAssignment(statement)) return statement.getExpression();
  const assignment = statement.asKind(SyntaxKind.ExpressionStatement)?.getExpressionIfKind(SyntaxKind.BinaryExpression);
  const isExport = /^(?:module\.exports|(?:module\.)?exports\.[\w$]+)$/.test(assignment?.getLeft().getText() ?? "");
  return isExport ? assignment?.getRight() : undefined;
}

/** The identifiers of an export that only lists functions and names, such as `export { a, b }`. */
function listedIn(statement: Statement): Node[] | undefined {
  if (Node.isExportDeclaration(statement)) return statement.getNamedExports().map((each) => each.getNameNode());
  const value = assignedExport(statement);
  if (!Node.isObjectLiteralExpression(value)) return Node.isIdentifier(value) ? [value] : undefined;
  const values = value.getProperties().map((entry) => (Node.isMethodDeclaration(entry) ? entry : entry.getLastChild()));
  const names = values.filter((each) => !definitionIn(each));
  return names.every((name) => Node.isIdentifier(name)) ? names : undefined;
}

const starterOf = (statement: Node): Statement[] => {
  const { starter } = marksBefore(statement);
  return starter.length > 0 ? parse("starter.ts", starter.join("\n")).getStatements() : [];
};

/** Whether the `@stub` code before a statement stands in its place, and not merely above it. */
function isReplaced(statement: Statement): boolean {
  const [own, starter] = [namesOf(statement), starterOf(statement)];
  if (own.length > 0) return starter.flatMap(namesOf).some((name) => own.includes(name));
  return starter.length > 0 && !Node.isImportDeclaration(statement);
}

/** To pass on a library's function under another name may be the whole answer. */
function passesOnLibrary(statement: Statement): boolean {
  const sources = Node.isExportDeclaration(statement) && statement.hasModuleSpecifier() ? [statement] : [];
  const imports = (listedIn(statement) ?? []).flatMap(usesIn).flatMap(({ part }) => {
    return part.getFirstAncestorByKind(SyntaxKind.ImportDeclaration) ?? [];
  });
  return [...sources, ...imports].some((node) => !node.isTypeOnly() && !node.isModuleSpecifierRelative());
}

/** What a statement leaves in the stub when it is not given. Imports and types stay until they prove unused. */
function stubOfStatement(statement: Statement, isExported: boolean, skeleton: Skeleton): string | undefined {
  if (Node.isImportDeclaration(statement)) return statement.getText();
  if (isType(statement)) return skeleton.shown(statement);
  if (passesOnLibrary(statement) || (isExported && Node.isModuleDeclaration(statement))) {
    throw new CourseError(
      `${placeOf(statement)}: write this export as "export function", or put what students get in its place on the line before it, as "// @stub CODE".`,
    );
  }
  if (listedIn(statement)) return skeleton.of(statement, "default");
  const value = assignedExport(statement);
  if (value) {
    const head = skeleton.shown(statement, value.getFullStart());
    return `${head} ${skeleton.ofValue(value, /exports\.([\w$]+)/.exec(head)?.[1] ?? "default")};`;
  }
  if (Node.isEnumDeclaration(statement)) {
    return `${skeleton.shown(statement, statement.getNameNode().getEnd())} {\n  // Its members are not written yet.\n}`;
  }
  if (!isExported && !canBeType(statement)) return undefined;
  const note = hollowNamesOf(statement).length > 0 ? " // Not written yet." : "";
  return skeleton.of(statement, namesOf(statement)[0] ?? "default") + note;
}

/** The names of the constants and enums that a statement declares, whose stubs hold nothing. */
function hollowNamesOf(statement: Statement): string[] {
  if (!Node.isVariableStatement(statement)) return Node.isEnumDeclaration(statement) ? namesOf(statement) : [];
  return statement.getDeclarations().flatMap((each) => (definitionIn(each.getInitializer()) ? [] : namesOf(each)));
}

/** Removes the declarations named `spare` that nothing else leads to. Even a type could give the method away. */
function removeUnreached(stub: SourceFile, spare: string[]): void {
  const isSpare = (node: Node): boolean => !hasExportKeyword(node) && spare.includes(namesOf(node)[0]);
  const statements = stub.getStatements();
  const reached = new Set(statements.filter((node) => !isSpare(node)));
  for (const statement of spare.length > 0 ? reached : []) {
    const used = usesIn(statement).map(({ use }) => use.getText());
    for (const other of statements) if (used.includes(namesOf(other)[0])) reached.add(other);
  }
  for (const statement of statements) if (!reached.has(statement)) statement.remove();
}

/** So could the list of imports. */
function removeUnusedImports(stub: SourceFile, given: string[]): void {
  const unused = (name: string): boolean =>
    stub.getDescendantsOfKind(SyntaxKind.Identifier).filter((node) => node.getText() === name).length === 1;
  const isGiven = (node: Node): boolean => given.some((code) => code.endsWith(node.getText()));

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

/**
 * The student's starting file. It is built up from what may be shown, never cut down from the solution: the
 * signatures and doc comments of what is exported, code marked `@given`, and the code in `@stub` comments.
 */
export function makeStub(file: string, solution: string): string {
  const source = parse(file, solution.replaceAll("\r\n", "\n"));
  // With a brace missing, a given statement would run on into the rest of the solution.
  const [error] = source.getProject().getProgram().getSyntacticDiagnostics(source);
  if (error) throw new CourseError(`${placeOf(source, error.getStart())}: ${error.getMessageText()}`);

  const statements = source.getStatements();
  const shown = statements.filter((statement) => !isReplaced(statement));
  const listed = shown.flatMap((statement) => listedIn(statement) ?? []).map((name) => name.getText());
  const isExported = (node: Node): boolean =>
    hasExportKeyword(node) || namesOf(node).some((name) => listed.includes(name));
  const toWrite = shown.filter((statement) => !marksBefore(statement).given);
  const absent = toWrite.filter((statement) => !isExported(statement) && !canBeType(statement)).flatMap(namesOf);
  const skeleton = new Skeleton(new Set(absent), new Set(toWrite.flatMap(hollowNamesOf)));

  const given: string[] = [];
  const parts = statements.flatMap((statement) => {
    const marks = skeleton.marksBefore(statement);
    if (marks.given) given.push(marks.given);
    const code = toWrite.includes(statement) && stubOfStatement(statement, isExported(statement), skeleton);
    return [...marks.starter, marks.given ?? (code ? withDoc(statement, code) : [])].flat();
  });
  parts.push(...skeleton.marksBefore(source.getLastChildOrThrow()).starter);
  refuseStrayMarks(source, skeleton.places);

  const stub = parse("stub.ts", parts.join("\n\n"));
  removeUnreached(stub, toWrite.filter(canBeType).flatMap(namesOf));
  removeUnusedImports(stub, given);
  const code = stub.getFullText().replace(/^(import .*)\n+(?=import )/gm, "$1\n");
  return `${HEADER}\n${code.trim()}\n`;
}
