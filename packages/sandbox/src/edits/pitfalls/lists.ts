// Pitfalls in how lists are made, copied and gone through.
import type { AnyNode } from "acorn";
import { fieldName } from "../code.ts";
import { type Change, replacing, type Undo } from "../edit.ts";
import { ARRAY, SORT } from "../sorts.ts";

export const sharedRows: Undo = (code, node, sighting) => {
  if (node.type !== "CallExpression" || fieldName(node) !== "fill" || node.arguments.length !== 1) return [];
  const [row] = node.arguments;
  if (!(sighting.sortOf(row) & ARRAY)) return [];
  return [
    replacing(node, `Array.from(${code.textOf(Reflect.get(node.callee, "object"))}, () => [...${code.textOf(row)}])`),
  ];
};

const withArgument = (node: AnyNode, text: string): Change => ({
  node,
  start: node.end - 1,
  end: node.end,
  text: `${text})`,
});

export const reduceStart: Undo = (code, node) => {
  if (node.type !== "CallExpression" || fieldName(node) !== "reduce" || node.arguments.length !== 1) return [];
  const comma = /,\s*\)$/.test(code.textOf(node)) ? "" : ", ";
  return [withArgument(node, `${comma}0`), withArgument(node, `${comma}1`)];
};

export const textSort: Undo = (_, node) =>
  node.type === "CallExpression" && /^(sort|toSorted)$/.test(fieldName(node) ?? "") && node.arguments.length === 0
    ? [withArgument(node, "(a, b) => a - b")]
    : [];

export const forIn: Undo = (code, node) => {
  if (node.type !== "ForInStatement") return [];
  const list = code.tightText(node.right);
  const gap = code.textOf({ start: node.left.end, end: node.right.start }).replace("in", "of");
  return [list, `${list}.keys()`].map((text) => ({
    node,
    start: node.left.end,
    end: node.right.end,
    text: gap + text,
  }));
};

const MAKES_A_COPY = /^(map|filter|concat|slice|flat|trim|replace(All)?|to[A-Z]\w+)$/;

export const unusedResult: Undo = (code, node) => {
  if (node.type !== "CallExpression" || code.parentOf(node).type !== "ExpressionStatement") return [];
  const owner: AnyNode | undefined = Reflect.get(node.callee, "object");
  if (owner?.type !== "Identifier" || !MAKES_A_COPY.test(fieldName(node) ?? "")) return [];
  return [replacing(node, `${owner.name} = ${code.textOf(node)}`)];
};

export const listAsArgument: Undo = (code, node, sighting) => {
  if (node.type !== "CallExpression" || !/^Math\.(min|max|hypot)$|\.push$/.test(code.textOf(node.callee))) return [];
  return node.arguments.flatMap((arg) =>
    sighting.sortOf(arg) & ARRAY ? { ...replacing(arg, `...${code.textOf(arg)}`), node } : [],
  );
};

/** A list that is stored or changed, where a copy of it should have been. */
export const alias: Undo = (code, node, sighting) => {
  const sort = sighting.sortOf(node);
  if (!(sort & ARRAY) || !code.isValue(node) || !/^(Identifier|MemberExpression)$/.test(node.type)) return [];
  const parent = code.parentOf(node);
  const isStored = /^(VariableDeclarator|AssignmentExpression|ArrayExpression|Property)$/.test(parent.type);
  if (!isStored && !/^(push|sort|reverse)$/.test(fieldName(parent) ?? "")) return [];
  if (fieldName(parent) === "push" && parent.type === "MemberExpression") return [];
  const text = code.textOf(node);
  return [
    replacing(node, `${text}.slice()`),
    ...(sort & SORT.matrix ? [replacing(node, `${text}.map((row) => [...row])`)] : []),
  ];
};
