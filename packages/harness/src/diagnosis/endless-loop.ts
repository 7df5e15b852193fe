// Code that is stopped at its limit is often deep in some innocent function. This finds the loop that was calling it.
import type { SyntaxNode } from "@vecgrade/sandbox";
import { type Code, isFunction, isLoop, NUMBER, type Sighting, SORT } from "@vecgrade/sandbox/edits";
import type { BadValue } from "./bad-value.ts";
import { quoted } from "./wording.ts";

/** Whether a part of a loop's condition is sure to be the same in every turn. A list or a call could change unseen. */
function isFixed(code: Code, part: SyntaxNode, loop: SyntaxNode, sighting: Sighting): boolean {
  if (/^(Literal|(Binary|Logical|Unary)Expression)$/.test(part.type)) {
    return code.childrenOf(part).every((child) => isFixed(code, child, loop, sighting));
  }
  const variable = code.bindingOf(part);
  if (!variable || sighting.sortOf(variable) & ~(NUMBER | SORT.boolean)) return false;
  const runsDuringLoop = (write: SyntaxNode): boolean => {
    const around = code.outwardFrom(write);
    if (around.includes(loop)) return !around.includes(Reflect.get(loop, "init"));
    const owner = around.find(isFunction);
    return owner !== undefined && owner !== code.outwardFrom(loop).find(isFunction);
  };
  const isImported = variable.defs.some(({ type }) => type === "ImportBinding");
  return (
    !isImported && !variable.references.some((use) => use.isWrite() && runsDuringLoop(use.identifier as SyntaxNode))
  );
}

function hasWayOut(code: Code, node: SyntaxNode): boolean {
  if (/^((Break|Return|Throw)Statement|YieldExpression)$/.test(node.type) || Reflect.get(node, "label")) return true;
  return !isFunction(node) && code.childrenOf(node).some((child) => hasWayOut(code, child));
}

/** A loop that was entered, and can never end. */
export function endlessLoop(sighting: Sighting): BadValue | undefined {
  for (const code of sighting.files) {
    for (const loop of code.tree.nodes.filter(isLoop)) {
      const node: SyntaxNode | undefined = Reflect.get(loop, "test");
      // The body of a `do` runs whatever its condition is.
      if (!node || loop.type === "DoWhileStatement" || !sighting.hasRun(Reflect.get(loop, "body"))) continue;
      const mayEndInError = code.outwardFrom(loop).some(({ type }) => type === "TryStatement");
      if (!isFixed(code, node, loop, sighting) || hasWayOut(code, loop) || mayEndInError) continue;
      const sentence = `Nothing in this loop changes ${quoted(code, node)}, so it never ends.`;
      return { kind: "endless-loop", code, node, sentence };
    }
  }
}
