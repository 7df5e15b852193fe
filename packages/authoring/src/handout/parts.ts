// A handout takes the files in grader/ apart. A part is one top-level variable, imported name or statement.

import { Node, type SourceFile, SyntaxKind } from "ts-morph";
import { readText } from "../files.ts";
import { fileOf, parse, withoutTypes } from "../syntax.ts";
import type { Origin, Origins } from "./origins.ts";

/** The part that holds a node. */
export function partOf(node: Node): Node {
  const path = [node, ...node.getAncestors()].reverse();
  if (Node.isImportDeclaration(path[1])) return node;
  return Node.isVariableStatement(path[1]) ? path[3] : path[1];
}

/** The top-level part of its file that an identifier names, if it names one. */
export function partNamedBy(name: Node): Node | undefined {
  if (!Node.isIdentifier(name)) return undefined;
  const parent = name.getParent();
  if (Node.isPropertyAccessExpression(parent) && parent.getNameNode() === name) return undefined;
  const symbol = Node.isShorthandPropertyAssignment(parent)
    ? parent.getValueSymbol()
    : Node.isExportSpecifier(parent)
      ? parent.getLocalTargetSymbol()
      : name.getSymbol();
  const [declaration] = symbol?.getDeclarations() ?? [];
  const isTopLevel = name.getSourceFile().getLocal(name.getText())?.getDeclarations().includes(declaration);
  return isTopLevel ? partOf(declaration) : undefined;
}

/** A name that a part takes from another module. Without `name`, it takes them all. */
interface ImportedName {
  specifier: string;
  name?: string;
}

/** What an import or a re-export takes. `use` is the identifier that led here, which narrows a namespace. */
export function importedNameOf(part: Node, use?: Node): ImportedName | undefined {
  const declaration = [part, ...part.getAncestors()].find(
    (node) => Node.isImportDeclaration(node) || Node.isExportDeclaration(node),
  );
  const specifier = declaration?.getModuleSpecifierValue();
  if (specifier === undefined) return undefined;
  if (Node.isImportSpecifier(part) || Node.isExportSpecifier(part)) return { specifier, name: part.getName() };
  if (Node.isImportClause(part)) return { specifier, name: "default" };
  return { specifier, name: use?.getParentIfKind(SyntaxKind.PropertyAccessExpression)?.getName() };
}

/** The parts that a file exports itself under `name`, or under any. That leaves out `export *`. */
function exportsOf(source: SourceFile, name?: string): Node[] {
  return (source.getSymbol()?.getExports() ?? [])
    .filter((symbol) => (name ?? symbol.getName()) === symbol.getName())
    .map((symbol) => symbol.getDeclarations()[0])
    .flatMap((node) => (Node.isExportDeclaration(node) ? [] : Node.isExportSpecifier(node) ? node : partOf(node)));
}

/** The top-level parts that a piece of code names, each with the identifier that names it. */
export function usesIn(code: Node): { part: Node; use: Node }[] {
  return [code, ...code.getDescendantsOfKind(SyntaxKind.Identifier)].flatMap((use) => {
    const part = partNamedBy(use);
    return part ? { part, use } : [];
  });
}

/** A part of a file in grader/, or a whole module that is not taken apart. */
type ImportTarget = { part: Node } | { origin: Origin };

/** A course's files, each parsed once with no types and no comments, and the imports between those in grader/. */
export class ModuleGraph {
  private readonly sources = new Map<string, SourceFile>();

  constructor(readonly origins: Origins) {}

  /** A checks file or a test file that an exercise lacks is empty. */
  text(file: string): string {
    return readText(this.origins.root, file) ?? "";
  }

  source(file: string): SourceFile {
    const source = this.sources.get(file) ?? parse(file, withoutTypes(this.text(file)));
    this.sources.set(file, source);
    return source;
  }

  /** What an import in `importer` leads to, with each `export *` that it passes through. */
  follow({ specifier, name }: ImportedName, importer: Node): ImportTarget[] {
    const origin = this.origins.ofImport(specifier, fileOf(importer));
    if (origin.kind !== "grader" || origin.file.endsWith(".json")) return [{ origin }];
    const source = this.source(origin.file);
    const targets: ImportTarget[] = exportsOf(source, name).map((part) => ({ part }));
    if (name && targets.length > 0) return targets;

    const stars = source.getExportDeclarations().filter((node) => node.isNamespaceExport() && isStar(node));
    const routes = stars.map((star) => ({
      star,
      found: this.follow({ specifier: star.getModuleSpecifierValue() as string, name }, star),
    }));
    const certain = name && routes.find(({ found }) => found.length > 0 && found.every((target) => "part" in target));
    for (const { star, found } of certain ? [certain] : routes) {
      if (found.length > 0) targets.push({ part: star }, ...found);
    }
    return targets;
  }
}

export const isStar = (part: Node): boolean => Node.isExportDeclaration(part) && !part.getNamespaceExport();
