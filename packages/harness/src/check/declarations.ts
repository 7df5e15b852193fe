// Which declarations a name refers to. Nothing here asks for a type, since a student's types can take hours to work out.
import { Node, type PropertyAccessExpression, type SourceFile, SyntaxKind } from "ts-morph";

const BUILT_IN_METHODS = [Array.prototype, String.prototype, Map.prototype, Set.prototype, Math];

const membersByFile = new WeakMap<SourceFile, Map<string, Node[]>>();

function membersNamed(file: SourceFile, name: string): Node[] {
  if (!membersByFile.has(file)) {
    const members = new Map<string, Node[]>();
    membersByFile.set(file, members);
    file.forEachDescendant((node) => {
      const isMember =
        Node.isMethodDeclaration(node) || Node.isPropertyAssignment(node) || Node.isPropertyDeclaration(node);
      if (isMember && !members.get(node.getName())?.push(node)) members.set(node.getName(), [node]);
    });
  }
  return membersByFile.get(file)?.get(name) ?? [];
}

/** The member that `owner.name` means: the owner's own if that is plain to see, or else the only one of its name. */
function memberOf(access: PropertyAccessExpression): Node[] {
  const [owner, name] = [access.getExpression(), access.getName()];
  const members = membersNamed(access.getSourceFile(), name);
  const holders = Node.isThisExpression(owner)
    ? [owner.getFirstAncestor((node) => Node.isClassLikeDeclarationBase(node) || Node.isObjectLiteralExpression(node))]
    : declarationsOf(owner);
  const own = members.filter((member) =>
    holders.some((holder) => holder?.containsRange(member.getPos(), member.getEnd())),
  );
  const isForeign = BUILT_IN_METHODS.some((builtIn) => name in builtIn) || holders.some(Node.isNamespaceImport);
  return own.length > 0 || isForeign || members.length > 1 ? own : members;
}

/** The declarations of what a file exports under a name. */
export function exportedAs(file: SourceFile, name: string): Node[] {
  return (file.getSymbol()?.getExport(name)?.getDeclarations() ?? []).flatMap((found) => {
    if (!Node.isExportSpecifier(found)) return found;
    return found.getExportDeclaration().hasModuleSpecifier()
      ? []
      : (file.getLocal(found.getName())?.getDeclarations() ?? []);
  });
}

/** The declarations in this file that a name refers to. */
export function declarationsOf(node: Node): Node[] {
  if (!Node.isIdentifier(node)) return [];
  const parent = node.getParent();
  if (Node.isPropertyAccessExpression(parent) && parent.getNameNode() === node) return memberOf(parent);
  if (Node.isBindingElement(parent) && parent.getPropertyNameNode() === node) return [];
  const symbol = Node.isShorthandPropertyAssignment(parent) ? parent.getValueSymbol() : node.getSymbol();
  return (symbol?.getDeclarations() ?? []).filter((found) => found.getSourceFile() === node.getSourceFile());
}

/** The assignments to each variable or to its fields, which give it a value as its declaration does. */
function assignmentsIn(file: SourceFile): Map<Node, Node[]> {
  const assignments = new Map<Node, Node[]>();
  for (const node of file.getDescendantsOfKind(SyntaxKind.BinaryExpression)) {
    if (!node.getOperatorToken().isKind(SyntaxKind.EqualsToken)) continue;
    const left = node.getLeft();
    for (const variable of declarationsOf(left.getFirstDescendantByKind(SyntaxKind.Identifier) ?? left)) {
      if (!assignments.get(variable)?.push(node)) assignments.set(variable, [node]);
    }
  }
  return assignments;
}

/** Every node of `roots`, and of whatever `follow` gives for any of those nodes, and so on. */
export function closure(roots: Node[], follow: (node: Node) => Node[]): Set<Node> {
  const declarations = new Set(roots);
  const nodes = new Set<Node>();
  for (const declaration of declarations) {
    declaration.forEachDescendant((node, traversal) => {
      if (nodes.has(node)) return traversal.skip();
      nodes.add(node);
      for (const used of follow(node)) declarations.add(used);
    });
  }
  return nodes;
}

/** Every node of `roots` and of whatever they use, so that moving code into a helper hides nothing. */
export function reachableFrom(file: SourceFile, roots: Node[]): Node[] {
  const assignments = assignmentsIn(file);
  const withValues = (found: Node): Node[] => [
    (Node.isBindingElement(found) && found.getFirstAncestorByKind(SyntaxKind.VariableDeclaration)) || found,
    ...(assignments.get(found) ?? []),
  ];
  const nodes = closure(roots.flatMap(withValues), (node) => declarationsOf(node).flatMap(withValues));
  return [...nodes].sort((a, b) => a.getStart() - b.getStart());
}
