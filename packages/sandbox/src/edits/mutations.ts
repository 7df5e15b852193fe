// The edits that need to know nothing but the syntax. `grade verify` makes its mutants from these, and repair tries
// them among its own. Courses name their equivalent mutants, so a new one here can fail a course that verified before.
import type { AnyNode } from "acorn";
import { type Code, fieldName } from "./code.ts";
import { type Change, type Edit, type EditKind, replacing, swapping, withOperator } from "./edit.ts";

const OPERATORS: Record<string, string[]> = {
  "+": ["-"],
  "-": ["+"],
  "*": ["/"],
  "/": ["*"],
  "%": ["*"],
  "**": ["*"],
  "+=": ["-=", "="],
  "-=": ["+=", "="],
  "*=": ["/="],
  "/=": ["*="],
  "<": ["<=", ">="],
  "<=": ["<", ">"],
  ">": [">=", "<="],
  ">=": [">", "<"],
  "===": ["!=="],
  "!==": ["==="],
  "==": ["!="],
  "!=": ["=="],
  "&&": ["||"],
  "||": ["&&"],
};
const UNARY_OPERATORS: Record<string, string[]> = { "++": ["--"], "--": ["++"], "-": [""], "!": [""] };
const OPPOSITES = [
  ["every", "some"],
  ["min", "max"],
  ["floor", "ceil"],
  ["sin", "cos"],
  ["push", "unshift"],
  ["startsWith", "endsWith"],
  ["toLowerCase", "toUpperCase"],
];
const ANY_ORDER = ["Math.min", "Math.max", "Math.hypot", "Object.is"];

function operators(code: Code, node: AnyNode): Change[] {
  if (!("operator" in node)) return [];
  const others = ("prefix" in node ? UNARY_OPERATORS : OPERATORS)[node.operator] ?? [];
  return others.map((text) => withOperator(code, node, text));
}

function constants(_: Code, node: AnyNode): Change[] {
  if (node.type !== "Literal") return [];
  const { value } = node;
  if (typeof value === "boolean") return [replacing(node, `${!value}`)];
  if (typeof value === "string") return [replacing(node, value ? '""' : '"?"')];
  return typeof value === "number" ? [replacing(node, `${Number.isSafeInteger(value) ? value + 1 : 2 * value}`)] : [];
}

function argumentOrders(code: Code, node: AnyNode): Change[] {
  if (node.type !== "CallExpression" || ANY_ORDER.includes(code.textOf(node.callee))) return [];
  return node.arguments.slice(1).flatMap((arg, i) => {
    const before = node.arguments[i];
    return code.textOf(before) === code.textOf(arg) ? [] : swapping(code, node, before, arg);
  });
}

/** The change that calls another method. */
export function withMethod(node: AnyNode & { callee: AnyNode }, text: string): Change {
  const { start, end } = Reflect.get(node.callee, "property");
  return { node, start, end, text };
}

function methods(code: Code, node: AnyNode): Change[] {
  if (node.type !== "CallExpression") return [];
  if (code.textOf(node.callee) === "Math.abs")
    return [replacing(node, `(${node.arguments.map((arg) => code.textOf(arg))})`)];
  const name = fieldName(node) ?? "";
  const opposite = OPPOSITES.find((pair) => pair.includes(name))?.find((other) => other !== name);
  return opposite ? [withMethod(node, opposite)] : [];
}

function statements(_: Code, node: AnyNode): Change[] {
  return /^(Expression|Throw|Return|Break|Continue)Statement$/.test(node.type) ? [replacing(node, ";")] : [];
}

const MUTATIONS: [EditKind, (code: Code, node: AnyNode) => Change[]][] = [
  ["operator", operators],
  ["constant", constants],
  ["order", argumentOrders],
  ["method", methods],
  ["statement", statements],
];

export const mutationsOf = (code: Code, node: AnyNode): Edit[] =>
  MUTATIONS.flatMap(([kind, changesOf]) =>
    changesOf(code, node).map((change) => ({ code, kind, cost: 1, changes: [change] })),
  );

const isPrinting = (code: Code, node: AnyNode): boolean =>
  /^(ExpressionStatement|CallExpression)$/.test(node.type) && code.tree.code.startsWith("console.", node.start);

/** The nodes that are worth editing, parents first. Nothing is taken from inside one that is not `wanted`. */
export function editableNodes(code: Code, wanted: (node: AnyNode) => boolean): AnyNode[] {
  const isEditable = (node: AnyNode): boolean =>
    node.type !== "ImportDeclaration" && !isPrinting(code, node) && wanted(node);
  const under = (node: AnyNode): AnyNode[] =>
    code
      .childrenOf(node)
      .filter(isEditable)
      .flatMap((child) => [child, ...under(child)]);
  return under(code.tree.program);
}
