import { Node } from "ts-morph";
import { linkOf } from "./links.ts";
import { isStar, type ModuleGraph } from "./module-graph.ts";
import { innerOf, type Outline } from "./outline.ts";
import { partNamedBy, partOf } from "./sources.ts";

/**
 * The parts of grader/ that are a reference or a mistake, or that hold a hidden check, each with what it is.
 * What they merely use is not among them, since public checks may share data and helpers with them.
 */
export function staffParts(outlines: Map<string, Outline>, graph: ModuleGraph): Map<Node, string> {
  const parts = new Map<Node, string>();
  const seen = new Set<Node>();

  function markPart(part: Node, what: string, use?: Node): void {
    const link = linkOf(part, use);
    if (link) {
      for (const target of graph.follow(link, part)) {
        if ("part" in target && !isStar(target.part)) markPart(target.part, what);
      }
    } else if (Node.isExportSpecifier(part)) {
      markValue(part.getNameNode(), what);
    } else {
      parts.set(part, what);
      markValue(innerOf(part), what);
    }
  }

  function markValue(node: Node | undefined, what: string): void {
    if (!node || seen.has(node)) return;
    seen.add(node);
    const part = partNamedBy(node);
    if (part) markPart(part, what, node);
    else for (const inner of valuesIn(node)) markValue(inner, what);
  }

  for (const [id, { reference, mistakes, hidden }] of outlines) {
    markValue(reference, `the reference of ${id}`);
    markValue(mistakes, `a mistake of ${id}`);
    for (const check of hidden) parts.set(partOf(check), `a hidden check of ${id}`);
  }
  return parts;
}

function valuesIn(node: Node): (Node | undefined)[] {
  if (Node.isObjectLiteralExpression(node)) return node.getProperties();
  if (Node.isArrayLiteralExpression(node)) return node.getElements();
  return [Node.isPropertyAccessExpression(node) ? node.getExpression() : innerOf(node)];
}
