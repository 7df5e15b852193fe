import type { Location } from "@vecgrade/sandbox";
import { Node, Project, type SourceFile, SyntaxKind } from "ts-morph";
import type { SyntaxCheck } from "../course/define.ts";

/** The declarations in this file that a name refers to. */
function declarationsOf(node: Node): Node[] {
  if (!Node.isIdentifier(node)) return [];
  const parent = node.getParent();
  const symbol = Node.isShorthandPropertyAssignment(parent) ? parent.getValueSymbol() : node.getSymbol();
  return (symbol?.getDeclarations() ?? []).filter((found) => found.getSourceFile() === node.getSourceFile());
}

/** Every node of `roots` and of whatever they use, so that moving code into a helper hides nothing. */
function reachableFrom(roots: Node[]): Node[] {
  const declarations = new Set(roots);
  const nodes = new Set<Node>();
  for (const declaration of declarations) {
    for (const node of declaration.forEachDescendantAsArray()) {
      nodes.add(node);
      for (const used of declarationsOf(node)) declarations.add(used);
    }
  }
  return [...nodes];
}

function isRecursiveCall(node: Node): boolean {
  if (!Node.isCallExpression(node)) return false;
  const functions = declarationsOf(node.getExpression()).filter((found) => !Node.isParameterDeclaration(found));
  return reachableFrom(functions).includes(node);
}

const isAssertion = (node: Node): boolean =>
  Node.isNonNullExpression(node) ||
  Node.isTypeAssertion(node) ||
  (Node.isAsExpression(node) && node.getTypeNode()?.getText() !== "const");

const RULES: Record<SyntaxCheck["forbid"], { what: string; matches(node: Node): boolean }> = {
  loops: { what: "a loop", matches: Node.isIterationStatement },
  any: { what: "the type `any`", matches: (node) => node.isKind(SyntaxKind.AnyKeyword) },
  recursion: { what: "recursion", matches: isRecursiveCall },
  assertions: { what: "a type assertion", matches: isAssertion },
};

let project: Project | undefined;

function parse(source: string): SourceFile {
  project ??= new Project({ useInMemoryFileSystem: true, skipLoadingLibFiles: true });
  return project.createSourceFile("answer.ts", source, { overwrite: true });
}

/** The first place where `source` breaks the rule. */
export function findBreach(
  rule: SyntaxCheck,
  file: string,
  source: string,
): { message: string; location?: Location } | undefined {
  const parsed = parse(source);
  const roots = rule.in ? parsed.getExportedDeclarations().get(rule.in) : [parsed];
  if (!roots?.length) return { message: `${rule.in} must be written and exported in this file.` };
  const { what, matches } = RULES[rule.forbid];
  const [breach] = reachableFrom(roots)
    .filter((node) => matches(node))
    .sort((a, b) => a.getStart() - b.getStart());
  if (!breach) return undefined;
  const message = `${rule.in ?? "This file"} uses ${what}, which this exercise rules out.`;
  return { message, location: { file, ...parsed.getLineAndColumnAtPos(breach.getStart()) } };
}
