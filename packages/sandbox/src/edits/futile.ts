// Edits that could only break the code. Those that make a loop endless are also the dearest to try.
import type { AnyNode } from "acorn";
import { isFunction } from "../source/tree.ts";
import type { Code } from "./code.ts";
import type { Edit } from "./edit.ts";
import type { Site } from "./site.ts";
import { SORT } from "./sorts.ts";

/** Whether this is a `for` loop whose counter steps towards its bound. */
function isCounting(code: Code, loop: AnyNode): boolean {
  if (loop.type !== "ForStatement" || loop.init?.type !== "VariableDeclaration") return false;
  const { test, update } = loop;
  if (test?.type !== "BinaryExpression" || update?.type !== "UpdateExpression") return false;
  const [counter] = code.declaredBy(loop.init);
  const isCounter = (node: AnyNode): boolean => node.type === "Identifier" && node.name === counter?.name;
  return (
    isCounter(test.left) && isCounter(update.argument) && /^(<=?\+\+|>=?--)$/.test(test.operator + update.operator)
  );
}

/** Such a loop may start or stop in the wrong place, but its counter and its direction are right. */
function breaksCounting({ changes: [{ text }] }: Edit, { code, node, parent }: Site): boolean {
  const part = parent.type === "ForStatement" ? node : parent;
  if (part.type !== "UpdateExpression" && part.type !== "BinaryExpression") return false;
  if (!isCounting(code, code.parentOf(part))) return false;
  if (part.type === "UpdateExpression") return true;
  return node === part ? text.trim()[0] !== part.operator[0] : node === part.left && /^[\w$]+$/.test(text);
}

export function isFutile(edit: Edit, site: Site): boolean {
  const { code, node, parent, sort } = site;
  const [{ text }] = edit.changes;
  if (breaksCounting(edit, site)) return true;
  switch (edit.kind) {
    case "statement":
      return (
        node.type === "ReturnStatement" &&
        Reflect.get(parent, "body")?.at?.(-1) === node &&
        isFunction(code.parentOf(parent))
      );
    case "order":
      return (
        node.type === "CallExpression" &&
        node.callee.type === "MemberExpression" &&
        node.arguments.length === 2 &&
        isFunction(node.arguments[0])
      );
    case "method":
      return text === "forEach" || (text === "flatMap" && sort !== SORT.matrix);
    case "constant":
      return text.includes("-") && Reflect.get(parent, "property") === node;
    default:
      return false;
  }
}
