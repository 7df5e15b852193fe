import { Node, type SourceFile, SyntaxKind } from "ts-morph";
import { partNamedBy, partOf } from "./sources.ts";

/** A name that a part takes from another module. Without `name`, it takes them all. */
export interface Link {
  specifier: string;
  name?: string;
}

/** What an import or a re-export takes. `use` is the identifier that led here, which narrows a namespace. */
export function linkOf(part: Node, use?: Node): Link | undefined {
  const declaration = [part, ...part.getAncestors()].find(
    (node) => Node.isImportDeclaration(node) || Node.isExportDeclaration(node),
  );
  const specifier = declaration?.getModuleSpecifierValue();
  if (specifier === undefined) return undefined;
  if (Node.isImportSpecifier(part) || Node.isExportSpecifier(part)) return { specifier, name: part.getName() };
  if (Node.isImportClause(part)) return { specifier, name: "default" };
  return { specifier, name: use?.getParentIfKind(SyntaxKind.PropertyAccessExpression)?.getName() };
}

/** The part behind each name that a file exports itself, which leaves out `export *`. */
export function exportsOf(source: SourceFile): Map<string, Node> {
  const table = [...(source.getSymbol()?.getExports() ?? [])].flatMap((symbol): [string, Node][] => {
    const [node] = symbol.getDeclarations();
    if (Node.isExportDeclaration(node)) return [];
    return [[symbol.getName(), Node.isExportSpecifier(node) ? node : partOf(node)]];
  });
  return new Map(table);
}

/** The top-level parts that a piece of code names, each with the identifier that names it. */
export function usesIn(code: Node): { part: Node; use: Node }[] {
  return [code, ...code.getDescendantsOfKind(SyntaxKind.Identifier)].flatMap((use) => {
    const part = partNamedBy(use);
    return part ? { part, use } : [];
  });
}

const FILLS = /^(?:push|unshift|splice|set|add|sort|reverse|fill)$/;

/** The variables that a statement assigns to or fills, as a loop that builds a table does. */
export function changedBy(statement: Node): Node[] {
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
