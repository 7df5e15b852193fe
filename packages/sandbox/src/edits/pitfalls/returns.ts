import { isFunction } from "../../source/tree.ts";
import { fieldName, isLoop } from "../code.ts";
import { replacing, type Undo } from "../edit.ts";

export const missingReturn: Undo = (code, node) => {
  if (node.type !== "ExpressionStatement" || /^(Assignment|Update)/.test(node.expression.type)) return [];
  const block = code.parentOf(node);
  const isLast = block.type === "BlockStatement" && block.body.at(-1) === node && isFunction(code.parentOf(block));
  return isLast ? [replacing(node, `return ${code.textOf(node)}`)] : [];
};

export const earlyReturn: Undo = (code, node) => {
  const [block, loop] = [code.parentOf(node), code.parentOf(code.parentOf(node))];
  if (node.type !== "ReturnStatement" || block.type !== "BlockStatement" || !isLoop(loop)) return [];
  if (block.body.at(-1) !== node || code.parentOf(loop).type !== "BlockStatement") return [];
  const text = `} ${code.textOf(node)};`.replace(/;;$/, ";");
  return [{ node, within: code.parentOf(loop), start: node.start, end: block.end, text }];
};

export const returnedError: Undo = (code, node) =>
  node.type === "ReturnStatement" && node.argument && /^(new )?\w*Error\(/.test(code.textOf(node.argument))
    ? [{ node, start: node.start, end: node.start + "return".length, text: "throw" }]
    : [];

/** A `forEach` written as a loop, if its callback matches `pattern`. */
export const forEachAsLoop =
  (pattern: RegExp): Undo =>
  (code, node) => {
    const call = node.type === "ExpressionStatement" ? node.expression : undefined;
    if (call?.type !== "CallExpression" || fieldName(call) !== "forEach") return [];
    const [fn] = call.arguments;
    if (fn?.type !== "ArrowFunctionExpression" || ![1, 2].includes(fn.params.length)) return [];
    if (
      !pattern.test(code.textOf(fn)) ||
      (fn.async && !Reflect.get(code.outwardFrom(node).find(isFunction) ?? {}, "async")) ||
      !fn.params.every(({ type }) => /^(Identifier|(Array|Object)Pattern)$/.test(type))
    )
      return [];
    const [list, [item, index]] = [
      code.tightText(Reflect.get(call.callee, "object")),
      fn.params.map((param) => code.textOf(param)),
    ];
    const head = index ? `[${index}, ${item}] of ${list}.entries()` : `${item} of ${list}`;
    return [replacing(node, `for (const ${head}) ${code.textOf(fn.body)}${fn.expression ? ";" : ""}`)];
  };
