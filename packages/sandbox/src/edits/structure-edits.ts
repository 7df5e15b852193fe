// Edits of how code is put together: another operator or method, another order, or a part less.
import type { AnyNode } from "acorn";
import { fieldName, isLoop } from "./code.ts";
import { replacing, swapping, withOperator } from "./edit.ts";
import { withMethod } from "./mutations.ts";
import { isCompatible, type Site } from "./site.ts";
import { NUMBER, SORT } from "./sorts.ts";

/** Any member of a family may have been written for any other. */
const OPERATOR_FAMILIES = [
  ["<", "<=", ">", ">=", "===", "!=="],
  ["+", "-", "*", "/", "%"],
  ["=", "+=", "-=", "*=", "/="],
];
const MIRRORED: Record<string, string> = { "<": ">", ">": "<", "<=": ">=", ">=": "<=" };
const METHOD_FAMILIES = [
  ["floor", "ceil", "round", "trunc"],
  ["pop", "shift"],
  ["indexOf", "lastIndexOf"],
  ["slice", "splice"],
  ["map", "forEach", "flatMap"],
  ["find", "findIndex", "findLast"],
  ["replace", "replaceAll"],
];

export function changeOperator(site: Site): void {
  const { code, node } = site;
  if (node.type === "CallExpression") {
    const name = fieldName(node) ?? "";
    const others = METHOD_FAMILIES.find((family) => family.includes(name))?.filter((other) => other !== name) ?? [];
    site.add(
      "method",
      1.2,
      others.map((other) => withMethod(node, other)),
    );
  }
  if (node.type !== "BinaryExpression" && node.type !== "AssignmentExpression") return;
  if (node.operator === "=" && (/Pattern$/.test(node.left.type) || !(site.sort & (NUMBER | SORT.text)))) return;
  const operator = node.operator.replace(/^[=!]=$/, "$&=");
  const others =
    OPERATOR_FAMILIES.find((family) => family.includes(operator))?.filter((other) => other !== operator) ?? [];
  for (const other of others) {
    // Between small whole numbers, a remainder is often right by chance.
    site.add("operator", other === "%" ? 1.6 : other === MIRRORED[operator] ? 0.9 : 1.2, [
      withOperator(code, node, other),
    ]);
  }
}

export function reorder(site: Site): void {
  const { code, node } = site;
  const swap = (first: AnyNode, second: AnyNode): void => site.add("order", 1, [swapping(code, node, first, second)]);
  if (node.type === "BinaryExpression" && /^(-|\/|%|\*\*|\+)$/.test(node.operator)) {
    if (node.operator !== "+" || site.sort & SORT.text) swap(node.left, node.right);
  }
  if (node.type === "ConditionalExpression") swap(node.consequent, node.alternate);
  if (
    node.type === "MemberExpression" &&
    node.computed &&
    node.object.type === "MemberExpression" &&
    node.object.computed
  )
    swap(node.object.property, node.property);
  const items = node.type === "ArrayExpression" || node.type === "ArrayPattern" ? code.childrenOf(node) : [];
  if (items.length === 2 && items[1].type !== "RestElement") swap(items[0], items[1]);
  const next = site.parent.type === "BlockStatement" && site.parent.body[site.parent.body.indexOf(node as never) + 1];
  if (node.type === "ExpressionStatement" && next && /^(Expression|If)Statement$/.test(next.type)) {
    const gap = code.textOf({ start: node.end, end: next.start });
    const text = `${code.textOf(next).replace(/[^;}]$/, "$&;")}${gap}${site.text.replace(/[^;]$/, "$&;")}`;
    site.add("order", 1.8, [{ node, within: site.parent, start: node.start, end: next.end, text }]);
  }
}

export function dropPart(site: Site): void {
  const { code, node } = site;
  if (node.type === "IfStatement" || isLoop(node)) site.add("statement", 1.6, [replacing(node, ";")]);
  if (!code.isValue(node) || site.parent.type === "ExpressionStatement") return;
  let parts: AnyNode[] = [];
  if (node.type === "BinaryExpression" || node.type === "LogicalExpression") parts = [node.left, node.right];
  if (node.type === "ConditionalExpression") parts = [node.consequent, node.alternate];
  if (node.type === "CallExpression")
    parts = [
      Reflect.get(node.callee, "object") ?? [],
      node.arguments.slice(0, 1).filter(({ type }) => type !== "Literal"),
    ].flat();
  const fits = (part: AnyNode): boolean =>
    code.isValue(part) &&
    !(part.type === "Literal" && site.parent.type === "MemberExpression") &&
    ((node.type !== "BinaryExpression" && node.type !== "CallExpression") ||
      isCompatible(site.sighting.sortOf(part), site.sort) ||
      /^to(Fixed|Precision)$/.test(fieldName(node) ?? ""));
  const texts = parts.filter(fits).map((part) => (code.isOperand(node) ? code.tightText(part) : code.textOf(part)));
  site.add(
    "excess",
    node.type === "ConditionalExpression" ? 1.6 : 0.95,
    texts.map((text) => replacing(node, text)),
  );
}
