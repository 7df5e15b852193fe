// Finds an `expect` that can never fail, which is a common reason why tests catch less than their author thinks.
import type { SyntaxNode } from "@vecgrade/sandbox";

/** `expect(…)`, with any fields after it, such as `.not.toThrow`. */
function isExpectation(node: SyntaxNode): boolean {
  if (node.type === "MemberExpression") return isExpectation(node.object);
  return node.type === "CallExpression" && node.callee.type === "Identifier" && node.callee.name === "expect";
}

/** A sentence about the first one. Chai's forms, such as `.to.be.true`, need no call. */
export function idleExpectIn(nodes: SyntaxNode[]): string | undefined {
  for (const node of nodes) {
    if (node.type !== "ExpressionStatement" || !isExpectation(node.expression)) continue;
    if (node.expression.type !== "MemberExpression") {
      return "An `expect(…)` has no matcher after it, such as `.toBe(…)`, so it checks nothing.";
    }
    const matcher = Reflect.get(node.expression.property, "name");
    if (/^to[A-Z]\w{1,40}$/.test(matcher)) {
      return `\`.${matcher}\` is named after an \`expect(…)\`, but never called, so it checks nothing. Add its brackets.`;
    }
  }
}
