// Pitfalls in how a value is reached: by a name, an index or a call that looks right, and gives something else.
import { isFunction } from "../../source/tree.ts";
import { fieldName } from "../code.ts";
import { replacing, type Undo } from "../edit.ts";
import { ARRAY, SORT } from "../sorts.ts";

export const negativeIndex: Undo = (code, node) => {
  if (node.type !== "MemberExpression" || !node.computed || node.optional || !code.isValue(node)) return [];
  const [list, index] = [code.tightText(node.object), code.textOf(node.property)];
  return /^- *\d+$/.test(index) ? [replacing(node, `${list}.at(${index})`)] : [];
};

export const notALength: Undo = (code, node, sighting) => {
  if (node.type !== "MemberExpression" || node.computed || sighting.sortOf(node) !== SORT.nothing) return [];
  return sighting.sortOf(node.object) & (ARRAY | SORT.text)
    ? [replacing(node, `${code.tightText(node.object)}.length`)]
    : [];
};

export const sliceByLength: Undo = (code, node) => {
  if (node.type !== "CallExpression" || !/^(slice|substring)$/.test(fieldName(node) ?? "")) return [];
  if (node.arguments.length !== 2 || code.textOf(node.arguments[0]) === "0") return [];
  const [start, length] = node.arguments;
  return [{ ...replacing(length, `${code.textOf(start)} + ${code.tightText(length)}`), node }];
};

export const uncalled: Undo = (code, node, sighting) =>
  /^(Identifier|MemberExpression)$/.test(node.type) && code.isValue(node) && sighting.sortOf(node) === SORT.function
    ? [replacing(node, `${code.textOf(node)}()`)]
    : [];

export const missingAwait: Undo = (code, node, sighting) => {
  if (node.type !== "CallExpression" || sighting.sortOf(node) !== SORT.object || !code.isValue(node)) return [];
  if (!Reflect.get(code.outwardFrom(node).find(isFunction) ?? {}, "async")) return [];
  const text = `await ${code.textOf(node)}`;
  return [replacing(node, code.parentOf(node).type === "MemberExpression" ? `(${text})` : text)];
};
