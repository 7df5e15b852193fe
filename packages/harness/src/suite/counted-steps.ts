// A test runs outside the sandbox, where nothing uses fuel. But an answer can keep a test's own loop going for ever, as a
// linked list with a cycle does. So a compiled test file reports each turn of a loop, and each call.
import { parseProgram, type SyntaxNode } from "@vecgrade/sandbox";
import { STEP } from "./test-file.ts";

export function nodesOf(code: string): SyntaxNode[] {
  const nodes: SyntaxNode[] = [parseProgram(code)];
  for (const node of nodes) {
    for (const part of Object.values(node).flat()) if (typeof part?.type === "string") nodes.push(part);
  }
  return nodes;
}

export function withCountedSteps(code: string): string {
  const [openings, closings]: [at: number, text: string][][] = [[], []];
  for (const node of nodesOf(code)) {
    if (!/Function|^(For|While|DoWhile)/.test(node.type)) continue;
    const { type, start, end } = Reflect.get(node, "body") as SyntaxNode;
    const isExpression = node.type === "ArrowFunctionExpression";
    if (type === "BlockStatement") openings.push([start + 1, `${STEP}();`]);
    else {
      openings.push([start, isExpression ? `(${STEP}(),` : `{${STEP}();`]);
      // Where several bodies end together, the innermost closes first.
      closings.unshift([end, isExpression ? ")" : "}"]);
    }
  }
  let [counted, from] = ["", 0];
  for (const [at, text] of [...closings, ...openings].sort(([a], [b]) => a - b)) {
    counted += code.slice(from, at) + text;
    from = at;
  }
  return counted + code.slice(from);
}
