import type { AnyNode } from "acorn";
import type { Patch } from "../source/render.ts";
import type { Code } from "./code.ts";
import type { Sighting } from "./probes.ts";

/** Pitfalls of the language, each of which has a sentence of its own. */
export type Pitfall =
  | "caret"
  | "grouping"
  | "shared-rows"
  | "reduce-start"
  | "for-in"
  | "text-sort"
  | "no-first-value"
  | "unused-result"
  | "missing-return"
  | "early-return"
  | "never-reset"
  | "assignment-as-test"
  | "list-as-argument"
  | "alias"
  | "kept-between-calls"
  | "returned-error"
  | "return-in-for-each"
  | "exact-equality"
  | "text-comparison"
  | "not-a-type"
  | "own-random"
  | "wrong-counter"
  | "unbeaten-start"
  | "async-for-each"
  | "negative-index"
  | "not-a-length"
  | "slice-by-length"
  | "uncalled"
  | "missing-await";

export type EditKind =
  | Pitfall
  | "operator"
  | "constant"
  | "variable"
  | "order"
  | "method"
  | "excess"
  | "statement"
  | "off-by-one"
  | "missing";

export interface Change extends Patch {
  /** What a reader is pointed to. */
  node: AnyNode;
  /** The node that holds the patch, if `node` does not. */
  within?: AnyNode;
}

/** One small alteration of a file. */
export interface Edit {
  code: Code;
  kind: EditKind;
  /** How unlikely it is to be what the author meant. The usual slip is 1. */
  cost: number;
  /** Most edits have one. They never overlap. */
  changes: Change[];
}

/** The ways to undo a pitfall at a node. Each change is an edit of its own. */
export type Undo = (code: Code, node: AnyNode, sighting: Sighting) => Change[];

export const replacing = (node: AnyNode, text: string): Change => ({ node, start: node.start, end: node.end, text });

/** The change that gives a node another operator. */
export function withOperator(code: Code, node: AnyNode & { operator: string }, text: string): Change {
  const [first, second] = code.childrenOf(node);
  const gap = Reflect.get(node, "prefix")
    ? { start: node.start, end: first.start }
    : { start: first.end, end: second?.start ?? node.end };
  const uncommented = code.textOf(gap).replace(/\/\*[\s\S]*?\*\/|\/\/.*/g, (comment) => " ".repeat(comment.length));
  const start = gap.start + uncommented.indexOf(node.operator);
  const end = start + node.operator.length;
  // A space keeps `a+-b` from becoming `a--b`, and `a*/b/` from becoming a comment.
  const touches = second && /[-+/]/.test(code.tree.code[end]);
  return { node, start, end, text: touches ? `${text} ` : text };
}

/** The change that puts two parts of a node in each other's place. */
export function swapping(code: Code, node: AnyNode, first: AnyNode, second: AnyNode): Change {
  const between = code.textOf({ start: first.end, end: second.start });
  const moved = (part: AnyNode, to: AnyNode): string => (code.isOperand(to) ? code.tightText(part) : code.textOf(part));
  return { node, start: first.start, end: second.end, text: moved(second, first) + between + moved(first, second) };
}
