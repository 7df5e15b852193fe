// Edits that undo a pitfall of JavaScript. Each is particular enough that, if it repairs the code, it names the mistake.
import type { AnyNode } from "acorn";
import { isFunction } from "../source/tree.ts";
import { type Code, fieldName, isLoop, patched, type Span } from "./code.ts";
import { type Change, type Pitfall, replacing, type Undo, withOperator } from "./edit.ts";
import { missingAwait, negativeIndex, notALength, sliceByLength, uncalled } from "./reading-pitfalls.ts";
import { ARRAY, NUMBER, SORT } from "./sorts.ts";

/** `^` binds more loosely than any arithmetic, so its author meant the operands that stand next to it. */
const caret: Undo = (code, node) => {
  if (node.type !== "BinaryExpression" || node.operator !== "^") return [];
  let base: AnyNode = node.left;
  while (base.type === "BinaryExpression" && code.isOperand(base)) base = base.right;
  return base.type === "UnaryExpression" && code.isOperand(base) ? [] : [withOperator(code, node, "**")];
};

/** Arithmetic that reads as one thing and is worked out as another, such as `a + b / 2` or `a / 2 * n`. */
const grouping: Undo = (code, node) => {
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

const sharedRows: Undo = (code, node, sighting) => {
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

const reduceStart: Undo = (code, node) => {
  if (node.type !== "CallExpression" || fieldName(node) !== "reduce" || node.arguments.length !== 1) return [];
  const comma = /,\s*\)$/.test(code.textOf(node)) ? "" : ", ";
  return [withArgument(node, `${comma}0`), withArgument(node, `${comma}1`)];
};

const textSort: Undo = (_, node) =>
  node.type === "CallExpression" && /^(sort|toSorted)$/.test(fieldName(node) ?? "") && node.arguments.length === 0
    ? [withArgument(node, "(a, b) => a - b")]
    : [];

const forIn: Undo = (code, node) => {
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

const noFirstValue: Undo = (code, node) => {
  const isVariable = node.type === "VariableDeclarator" && !node.init && !isLoop(code.parentOf(code.parentOf(node)));
  const name = isVariable ? node : node.type === "PropertyDefinition" && !node.value && !node.computed && node.key;
  return name ? ["0", "1", "[]", '""'].map((value) => replacing(name, `${code.textOf(name)} = ${value}`)) : [];
};

/** A number that a loop replaces with each better one. A constant that merely suits the example is no repair of it. */
const unbeatenStart: Undo = (code, node, sighting) => {
  if (node.type !== "VariableDeclarator" || !node.init || !/^-?[\d._e]+$/.test(code.textOf(node.init))) return [];
  const uses = (code.bindingOf(node.id)?.references ?? []).map(({ identifier }) => identifier as AnyNode);
  const isIn = (pattern: RegExp): boolean =>
    uses.some((use) => {
      const user = code.parentOf(use);
      return pattern.test(Reflect.get(user, "operator") ?? fieldName(user) ?? "");
    });
  if (!(sighting.sortOf(node.init) & NUMBER) || !isIn(/^([<>]=?|min|max)$/) || !isIn(/^=$/)) return [];
  return ["-Infinity", "Infinity"].map((text) => replacing(node.init as AnyNode, text));
};

const MAKES_A_COPY = /^(map|filter|concat|slice|flat|trim|replace(All)?|to[A-Z]\w+)$/;

const unusedResult: Undo = (code, node) => {
  if (node.type !== "CallExpression" || code.parentOf(node).type !== "ExpressionStatement") return [];
  const owner: AnyNode | undefined = Reflect.get(node.callee, "object");
  if (owner?.type !== "Identifier" || !MAKES_A_COPY.test(fieldName(node) ?? "")) return [];
  return [replacing(node, `${owner.name} = ${code.textOf(node)}`)];
};

const missingReturn: Undo = (code, node) => {
  if (node.type !== "ExpressionStatement" || /^(Assignment|Update)/.test(node.expression.type)) return [];
  const block = code.parentOf(node);
  const isLast = block.type === "BlockStatement" && block.body.at(-1) === node && isFunction(code.parentOf(block));
  return isLast ? [replacing(node, `return ${code.textOf(node)}`)] : [];
};

/** A change elsewhere that points at `statement`. */
const moving = (statement: AnyNode, span: Span, text: string, within: AnyNode): Change => ({
  node: statement,
  within,
  start: span.start,
  end: span.end,
  text,
});

const earlyReturn: Undo = (code, node) => {
  const [block, loop] = [code.parentOf(node), code.parentOf(code.parentOf(node))];
  if (node.type !== "ReturnStatement" || block.type !== "BlockStatement" || !isLoop(loop)) return [];
  if (block.body.at(-1) !== node || code.parentOf(loop).type !== "BlockStatement") return [];
  return [
    moving(
      node,
      { start: node.start, end: block.end },
      `} ${code.textOf(node)};`.replace(/;;$/, ";"),
      code.parentOf(loop),
    ),
  ];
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
      return [moving(node, { start: body.start, end: body.start + 1 }, `{ let ${code.textOf(node)};`, body)];
    });
  };

const isEmptyValue = (code: Code, node: AnyNode): boolean => /= *(\w+|\[\]|""|'')$/.test(code.textOf(node));

const neverReset: Undo = (code, node, sighting) =>
  isEmptyValue(code, node) ? redeclaring(isLoop)(code, node, sighting) : [];

const keptBetweenCalls: Undo = (code, node, sighting) =>
  code.outwardFrom(node).some(isFunction) ? [] : redeclaring(isFunction)(code, node, sighting);

const returnedError: Undo = (code, node) =>
  node.type === "ReturnStatement" && node.argument && /^(new )?\w*Error\(/.test(code.textOf(node.argument))
    ? [{ node, start: node.start, end: node.start + "return".length, text: "throw" }]
    : [];

/** A `forEach` written as a loop, if its callback matches `pattern`. */
const forEachAsLoop =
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

const exactEquality: Undo = (code, node, sighting) => {
  if (node.type !== "BinaryExpression" || !/^[=!]==?$/.test(node.operator)) return [];
  const sorts = [node.left, node.right].map((side) => sighting.sortOf(side));
  if (!sorts.every((sort) => sort & NUMBER) || !sorts.some((sort) => sort & SORT.fraction)) return [];
  const gap = `Math.abs(${code.textOf(node.left)} - ${code.tightText(node.right)})`;
  return ["1e-9", "1e-6"].map((limit) =>
    replacing(node, `${gap} ${node.operator.startsWith("!") ? ">" : "<="} ${limit}`),
  );
};

const textComparison: Undo = (code, node, sighting) => {
  if (node.type !== "BinaryExpression" || !/^[<>]=?$/.test(node.operator)) return [];
  const sides = [node.left, node.right];
  const [left, right] = sides.map((side) => `Number(${code.textOf(side)})`);
  return sides.every((side) => sighting.sortOf(side) === SORT.text)
    ? [replacing(node, `${left} ${node.operator} ${right}`)]
    : [];
};

/** A loop that tests or steps another variable, and not its own counter. */
const wrongCounter: Undo = (code, node) => {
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

const assignmentAsTest: Undo = (code, node) =>
  node.type === "AssignmentExpression" && node.operator === "=" && Reflect.get(code.parentOf(node), "test") === node
    ? [withOperator(code, node, "===")]
    : [];

const listAsArgument: Undo = (code, node, sighting) => {
  if (node.type !== "CallExpression" || !/^Math\.(min|max|hypot)$|\.push$/.test(code.textOf(node.callee))) return [];
  return node.arguments.flatMap((arg) =>
    sighting.sortOf(arg) & ARRAY ? { ...replacing(arg, `...${code.textOf(arg)}`), node } : [],
  );
};

/** A list that is stored or changed, where a copy of it should have been. */
const alias: Undo = (code, node, sighting) => {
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

const ownRandom: Undo = (code, node, sighting) => {
  if (node.type !== "MemberExpression" || code.textOf(node) !== "Math.random") return [];
  const given = code
    .bindingsAt(node)
    .filter((each) => each.defs[0].type === "Parameter" && sighting.sortOf(each) & SORT.function);
  return given.map(({ name }) => replacing(node, name));
};

export const PITFALLS: Record<Pitfall, Undo> = {
  caret,
  grouping,
  "kept-between-calls": keptBetweenCalls,
  "returned-error": returnedError,
  "return-in-for-each": forEachAsLoop(/^(?!async\b).*\breturn\b/s),
  "async-for-each": forEachAsLoop(/^async\b/),
  "exact-equality": exactEquality,
  "text-comparison": textComparison,
  "shared-rows": sharedRows,
  "reduce-start": reduceStart,
  "for-in": forIn,
  "text-sort": textSort,
  "no-first-value": noFirstValue,
  "unused-result": unusedResult,
  "missing-return": missingReturn,
  "early-return": earlyReturn,
  "never-reset": neverReset,
  "assignment-as-test": assignmentAsTest,
  "list-as-argument": listAsArgument,
  alias,
  "own-random": ownRandom,
  "wrong-counter": wrongCounter,
  "unbeaten-start": unbeatenStart,
  "negative-index": negativeIndex,
  "not-a-length": notALength,
  "slice-by-length": sliceByLength,
  uncalled,
  "missing-await": missingAwait,
};
