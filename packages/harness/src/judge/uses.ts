import { Node, type SourceFile, SyntaxKind } from "ts-morph";

/** The declarations in this file that a name refers to. */
export function declarationsOf(node: Node): Node[] {
  if (!Node.isIdentifier(node)) return [];
  const parent = node.getParent();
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
