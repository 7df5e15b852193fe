import { type ImportDeclaration, Node, type SourceFile, type Statement } from "ts-morph";

function printImport(declaration: ImportDeclaration, parts: Set<Node>): string[] {
  const clause = declaration.getImportClause();
  const namespace = declaration.getNamespaceImport()?.getParent();
  const names = declaration.getNamedImports().filter((name) => parts.has(name));
  const taken = [
    clause && parts.has(clause) && clause.getDefaultImport()?.getText(),
    namespace && parts.has(namespace) && namespace.getText(),
    names.length > 0 && `{ ${names.map((name) => name.getText()).join(", ")} }`,
  ].filter(Boolean);
  const from = declaration.getText().slice(declaration.getModuleSpecifier().getStart() - declaration.getStart());
  return taken.length > 0 ? [`import ${taken.join(", ")} from ${from}`] : [];
}

function printStatement(statement: Statement, parts: Set<Node>): string[] {
  if (parts.has(statement)) return [statement.getText()];
  if (Node.isVariableStatement(statement)) {
    const head = `${statement.hasExportKeyword() ? "export " : ""}${statement.getDeclarationKind()}`;
    return statement.getDeclarations().flatMap((one) => (parts.has(one) ? `${head} ${one.getText()};` : []));
  }
  if (!Node.isExportDeclaration(statement)) return [];
  const from = statement.hasModuleSpecifier() ? ` from ${statement.getModuleSpecifier()?.getText()}` : "";
  return statement.getNamedExports().flatMap((one) => (parts.has(one) ? `export { ${one.getText()} }${from};` : []));
}

const HEADER = "// @ts-nocheck\n// Written by `grade handout`: the public checks' code, without its types.";

/** A file built up from its reached parts alone, in their order, between `imports` and `ending`. */
export function printParts(
  source: SourceFile,
  parts: Set<Node>,
  imports: string[] = [],
  ending: string[] = [],
): string {
  const reached = source.getImportDeclarations().flatMap((declaration) => printImport(declaration, parts));
  const body = source.getStatements().flatMap((statement) => printStatement(statement, parts));
  return `${[[HEADER, ...reached, ...imports].join("\n"), ...body, ...ending].join("\n\n")}\n`;
}
