// Pitfalls in where a variable is declared, what it starts as, and which one is meant.
import type { AnyNode } from "acorn";
import { isFunction } from "../../source/tree.ts";
import { type Code, fieldName, isLoop } from "../code.ts";
import { replacing, type Undo } from "../edit.ts";
import { NUMBER, SORT } from "../sorts.ts";

export const noFirstValue: Undo = (code, node) => {
  const isVariable = node.type === "VariableDeclarator" && !node.init && !isLoop(code.parentOf(code.parentOf(node)));
  const name = isVariable ? node : node.type === "PropertyDefinition" && !node.value && !node.computed && node.key;
  return name ? ["0", "1", "[]", '""'].map((value) => replacing(name, `${code.textOf(name)} = ${value}`)) : [];
};

/** A number that a loop replaces with each better one. A constant that merely suits the example is no repair of it. */
export const unbeatenStart: Undo = (code, node, sighting) => {
  if (node.type !== "VariableDeclarator" || !node.init || !/^-?[\d._e]+$/.test(code.textOf(node.init))) return [];
  const uses = code.bindingOf(node.id)?.references ?? [];
  const isCompared = uses.some(({ identifier }) => {
    const user = code.parentOf(identifier as AnyNode);
    return /^([<>]=?|min|max)$/.test(Reflect.get(user, "operator") ?? fieldName(user) ?? "");
  });
  const isReplaced = uses.some((use) => use.isWriteOnly() && !use.init);
  if (!(sighting.sortOf(node.init) & NUMBER) || !isCompared || !isReplaced) return [];
  return ["-Infinity", "Infinity"].map((text) => replacing(node.init as AnyNode, text));
};

/** The edits that declare a variable afresh in a body that holds all its uses. */
const redeclaring =
  (isRepeated: (node: AnyNode) => boolean): Undo =>
  (code, node) => {
    if (node.type !== "VariableDeclarator" || !node.init || node.id.type !== "Identifier") return [];
    const uses = (code.bindingOf(node.id)?.references ?? []).slice(1).map(({ identifier }) => identifier as AnyNode);
    return (uses.length > 0 ? code.outwardFrom(uses[0]).filter(isRepeated) : []).flatMap((around) => {
      const body: AnyNode = Reflect.get(around, "body");
      const holds = ({ start }: AnyNode): boolean => body.start < start && start < body.end;
      if (body.type !== "BlockStatement" || !uses.every(holds) || holds(node)) return [];
      return [{ node, within: body, start: body.start, end: body.start + 1, text: `{ let ${code.textOf(node)};` }];
    });
  };

const isEmptyValue = (code: Code, node: AnyNode): boolean => /= *(\w+|\[\]|""|'')$/.test(code.textOf(node));

export const neverReset: Undo = (code, node, sighting) =>
  isEmptyValue(code, node) ? redeclaring(isLoop)(code, node, sighting) : [];

export const keptBetweenCalls: Undo = (code, node, sighting) =>
  code.outwardFrom(node).some(isFunction) ? [] : redeclaring(isFunction)(code, node, sighting);

/** A loop that tests or steps another variable, and not its own counter. */
export const wrongCounter: Undo = (code, node) => {
  const loop = code.parentOf(code.parentOf(node));
  if (node.type !== "Identifier" || loop.type !== "ForStatement" || loop.init?.type !== "VariableDeclaration")
    return [];
  const part = [loop.test, loop.update].find((each) => each === code.parentOf(node));
  const [counter] = code.declaredBy(loop.init);
  if (!part || !counter || code.childrenOf(part)[0] !== node) return [];
  const isInPart = ({ start }: AnyNode): boolean => part.start <= start && start < part.end;
  const isUsed = code.bindingOf(counter)?.references.some(({ identifier }) => isInPart(identifier as AnyNode));
  return isUsed ? [] : [replacing(node, counter.name)];
};

export const ownRandom: Undo = (code, node, sighting) => {
  if (node.type !== "MemberExpression" || code.textOf(node) !== "Math.random") return [];
  const given = code
    .bindingsAt(node)
    .filter((each) => each.defs[0].type === "Parameter" && sighting.sortOf(each) & SORT.function);
  return given.map(({ name }) => replacing(node, name));
};
