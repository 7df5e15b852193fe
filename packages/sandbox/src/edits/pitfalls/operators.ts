// Pitfalls in what an operator means.
import type { AnyNode } from "acorn";
import { patched } from "../code.ts";
import { type Change, replacing, type Undo, withOperator } from "../edit.ts";
import { NUMBER, SORT } from "../sorts.ts";

/** `^` binds more loosely than any arithmetic, so its author meant the operands that stand next to it. */
export const caret: Undo = (code, node) => {
  if (node.type !== "BinaryExpression" || node.operator !== "^") return [];
  let base: AnyNode = node.left;
  while (base.type === "BinaryExpression" && code.isOperand(base)) base = base.right;
  return base.type === "UnaryExpression" && code.isOperand(base) ? [] : [withOperator(code, node, "**")];
};

/** Arithmetic that reads as one thing and is worked out as another, such as `a + b / 2` or `a / 2 * n`. */
export const grouping: Undo = (code, node) => {
  if (node.type !== "BinaryExpression") return [];
  const bracketing = (start: number, end: number): Change =>
    replacing(node, patched(code.textOf(node), [{ start, end, text: `(${code.textOf({ start, end })})` }], node.start));
  const [left, right] = [node.left, node.right].map((side) =>
    side.type === "BinaryExpression" && code.isOperand(side) ? side : undefined,
  );
  const changes: Change[] = [];
  if (right && /^[-+][*/%]$/.test(node.operator + right.operator)) changes.push(bracketing(node.start, right.left.end));
  if (left && /^([-*/%][-+]|\/\*)$/.test(left.operator + node.operator))
    changes.push(bracketing(left.right.start, node.end));
  return changes;
};

export const exactEquality: Undo = (code, node, sighting) => {
  if (node.type !== "BinaryExpression" || !/^[=!]==?$/.test(node.operator)) return [];
  const sorts = [node.left, node.right].map((side) => sighting.sortOf(side));
  if (!sorts.every((sort) => sort & NUMBER) || !sorts.some((sort) => sort & SORT.fraction)) return [];
  const gap = `Math.abs(${code.textOf(node.left)} - ${code.tightText(node.right)})`;
  return ["1e-9", "1e-6"].map((limit) =>
    replacing(node, `${gap} ${node.operator.startsWith("!") ? ">" : "<="} ${limit}`),
  );
};

export const textComparison: Undo = (code, node, sighting) => {
  if (node.type !== "BinaryExpression" || !/^[<>]=?$/.test(node.operator)) return [];
  const sides = [node.left, node.right];
  const [left, right] = sides.map((side) => `Number(${code.textOf(side)})`);
  return sides.every((side) => sighting.sortOf(side) === SORT.text)
    ? [replacing(node, `${left} ${node.operator} ${right}`)]
    : [];
};

export const assignmentAsTest: Undo = (code, node) =>
  node.type === "AssignmentExpression" && node.operator === "=" && Reflect.get(code.parentOf(node), "test") === node
    ? [withOperator(code, node, "===")]
    : [];

const TYPES = ["number", "string", "boolean", "object", "function", "undefined", "bigint", "symbol"];

/** `typeof x` compared with something that it never gives, such as "Number" or "array". */
export const notAType: Undo = (code, node) => {
  if (node.type !== "BinaryExpression" || !/^[=!]==?$/.test(node.operator)) return [];
  const { left, right } = node;
  if (left.type !== "UnaryExpression" || left.operator !== "typeof") return [];
  const isMisnamed = right.type === "Literal" ? !TYPES.includes(`${right.value}`) : /^[A-Z]/.test(code.textOf(right));
  if (!isMisnamed) return [];
  const isList = `${node.operator.startsWith("!") ? "!" : ""}Array.isArray(${code.textOf(left.argument)})`;
  if (/array|list|vector|matrix|\[\]/i.test(code.textOf(right))) return [replacing(node, isList)];
  return TYPES.map((type) => ({ ...replacing(right, `"${type}"`), node }));
};
