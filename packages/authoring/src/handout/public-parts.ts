// esbuild's tree shaking cannot do this job. It keeps whatever it cannot prove free of side effects, such as
// `const hidden = inputs.map(f)`, where a handout must hold only what public code is known to use.

import { CourseError, groupBy } from "@vecgrade/harness";
import { type ImportDeclaration, Node, type SourceFile, type Statement } from "ts-morph";
import { fileOf, importsOf } from "../syntax.ts";
import type { Origin } from "./origins.ts";
import { importedNameOf, isStar, type ModuleGraph, usesIn } from "./parts.ts";

const FILLS = /^(?:push|unshift|splice|set|add|sort|reverse|fill)$/;

/** The variables that a statement assigns to or fills, as a loop that builds a table does. */
function changedBy(statement: Node): Node[] {
  return usesIn(statement).flatMap(({ part, use }) => {
    let target = use;
    const isAccess = (node: Node): boolean =>
      (Node.isPropertyAccessExpression(node) || Node.isElementAccessExpression(node)) &&
      node.getExpression() === target;
    while (isAccess(target.getParentOrThrow())) target = target.getParentOrThrow();
    const parent = target.getParent();
    const assigns =
      Node.isBinaryExpression(parent) && parent.getLeft() === target && parent.getOperatorToken().getText() === "=";
    const fills =
      Node.isCallExpression(parent) && Node.isPropertyAccessExpression(target) && FILLS.test(target.getName());
    return assigns || fills ? part : [];
  });
}

/** A top-level statement that declares nothing, and so is needed only for what it changes. */
const isLoose = (statement: Node): boolean =>
  Node.isExpressionStatement(statement) || Node.isIterationStatement(statement) || Node.isIfStatement(statement);

function partsIn(statement: Statement): Node[] {
  if (Node.isVariableStatement(statement)) return statement.getDeclarations();
  return Node.isExportDeclaration(statement) && statement.hasNamedExports() ? statement.getNamedExports() : [statement];
}

/** Gathers what public code needs, a top-level part at a time, and refuses anything staff-only. */
export class PublicParts {
  readonly parts = new Set<Node>();
  /** The modules that it needs whole, each with a file that imports it. */
  readonly modules: { origin: Origin; importer: string }[] = [];
  private readonly changers = new Map<SourceFile, Map<Node, Node[]>>();

  constructor(
    private readonly graph: ModuleGraph,
    private readonly staffParts: Map<Node, string>,
  ) {}

  /** `trail` starts with what `code` is, and goes on with the names that led here. */
  add(code: Node, trail: string[]): void {
    for (const { part, use } of usesIn(code)) if (part !== code) this.addPart(part, [...trail, use.getText()], use);
  }

  /** All of a file that is run for its effects, as a test file is, and of what it requires or imports for theirs. */
  addWhole(source: SourceFile, trail: string[]): void {
    if (this.parts.has(source)) return;
    this.parts.add(source);
    const named = source.getImportDeclarations().filter((node) => node.getImportClause());
    for (const statement of source.getStatements().filter((node) => !named.includes(node as never))) {
      if (Node.isImportDeclaration(statement)) this.parts.add(statement);
      else for (const part of partsIn(statement)) this.addPart(part, trail);
    }
    const byName = named.map((node) => node.getModuleSpecifierValue());
    for (const specifier of importsOf(source.getFullText()).filter((specifier) => !byName.includes(specifier))) {
      const origin = this.graph.origins.ofImport(specifier, fileOf(source));
      const further = [...trail, `"${specifier}"`];
      if (origin.kind === "grader" && !origin.file.endsWith(".json"))
        this.addWhole(this.graph.source(origin.file), further);
      else this.addModule(origin, source, further);
    }
  }

  private addModule(origin: Origin, importer: Node, trail: string[]): void {
    if (origin.kind === "staff-only") refuse(trail, `in the staff-only ${origin.file}`);
    this.modules.push({ origin, importer: fileOf(importer) });
  }

  private addPart(part: Node, trail: string[], use?: Node): void {
    const what = this.staffParts.get(part);
    if (what) refuse(trail, what);
    // Each use of a namespace may need another of its names.
    if (this.parts.has(part) && !Node.isNamespaceImport(part)) return;
    this.parts.add(part);
    if (isStar(part)) return;

    const imported = importedNameOf(part, use);
    if (!imported) {
      this.add(part, trail);
      for (const statement of this.changersOf(part)) this.addPart(statement, trail);
      return;
    }
    for (const target of this.graph.follow(imported, part)) {
      if ("part" in target) this.addPart(target.part, trail);
      else this.addModule(target.origin, part, trail);
    }
  }

  private changersOf(part: Node): Node[] {
    const source = part.getSourceFile();
    const changers = this.changers.get(source) ?? groupBy(source.getStatements().filter(isLoose), changedBy);
    this.changers.set(source, changers);
    return changers.get(part) ?? [];
  }
}

function refuse([start, ...names]: string[], what: string): never {
  throw new CourseError(
    `${start} uses ${names.join(" → ")}, which is ${what}. Students can read all that public code uses, so give it values written out, or make the check hidden.`,
  );
}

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
