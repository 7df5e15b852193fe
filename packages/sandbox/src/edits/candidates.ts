// The edits that a repair tries. They are made only where a failing run went, and only of the sorts that it saw there.
import type { AnyNode } from "acorn";
import { type Binding, type Code, fieldName, isLoop } from "./code.ts";
import { type Change, type Edit, type EditKind, replacing, swapping, withOperator } from "./edit.ts";
import { editableNodes, mutationsOf, withMethod } from "./mutations.ts";
import { PITFALLS } from "./pitfalls.ts";
import type { Sighting } from "./probes.ts";
import { ARRAY, NUMBER, SORT } from "./sorts.ts";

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
/** What may be missing around a value, by its sort. `$` stands for the value, and `@` for it in brackets. */
const WRAPS: [sort: number, cost: number, forms: string[]][] = [
  [NUMBER, 1.6, ["Math.abs($)"]],
  [NUMBER, 2, ["-@", "Math.floor($)", "Math.ceil($)", "Math.round($)", "Math.sqrt($)", "@ ** 2", "2 * @", "@ / 2"]],
  [NUMBER, 2.2, ["@ || 1"]],
  [SORT.nothing, 2, ["@ ?? 0"]],
  [SORT.boolean, 1.3, ["!@"]],
  [ARRAY | SORT.text, 2, ["@.slice(1)", "@.slice(0, -1)", "@.length", "@[0]"]],
  [ARRAY, 2, ["@.toReversed()", "@.toSorted()", "@.toSorted((a, b) => a - b)", "[...new Set($)]"]],
  [SORT.matrix, 2, ["@.flat()"]],
  [SORT.text, 2, ["@.toLowerCase()", "@.toUpperCase()", "@.trim()", "Number($)"]],
];
/** The nearest variables are the likeliest, and a long file must not make the search long. */
const [MOST_VARIABLES, MOST_CONSTANTS, MOST_REPEATS] = [14, 16, 4];

const isCompatible = (a: number, b: number): boolean =>
  (a & b & ~SORT.nothing) > 0 || (!!(a & NUMBER) && !!(b & NUMBER));

/** The edits of one node. */
class NodeEdits {
  readonly edits: Edit[] = [];
  private readonly sort: number;
  private readonly text: string;
  private readonly parent: AnyNode;

  constructor(
    private readonly code: Code,
    private readonly node: AnyNode,
    private readonly sighting: Sighting,
    private readonly constants: unknown[],
  ) {
    this.sort = sighting.sortOf(node);
    this.text = code.textOf(node);
    this.parent = code.parentOf(node);
    for (const [kind, undo] of Object.entries(PITFALLS)) this.add(kind as EditKind, 0.6, undo(code, node, sighting));
    for (const { kind, changes } of mutationsOf(code, node)) {
      if (typeof Reflect.get(node, "value") !== "number") this.add(kind, kind === "statement" ? 1.2 : 1, changes);
    }
    this.changeOperator();
    this.reorder();
    this.dropPart();
    if (node.type === "Identifier") this.changeVariable();
    if (!code.isValue(node) || /^(Assignment|Update)/.test(node.type) || this.parent.type === "ExpressionStatement")
      return;
    if (node.type === "Literal") this.changeConstant(node.value);
    else this.wrap();
    this.changeQuantity();
  }

  private add(kind: EditKind, cost: number, changes: Change[]): void {
    for (const change of changes) this.edits.push({ code: this.code, kind, cost, changes: [change] });
  }

  /** Puts each text in the node's place, with brackets where it needs them. */
  private become(kind: EditKind, cost: number, texts: string[]): void {
    const isLoose = (text: string): boolean => /^[-!\d]|^[^([]* |[)\]] [^(]*$/.test(text) && !/^\d[\d.]*$/.test(text);
    const needsBrackets = (text: string): boolean =>
      this.code.isOperand(this.node) &&
      (isLoose(text) || (/^\d/.test(text) && this.parent.type === "MemberExpression"));
    const changed = texts.filter((text) => text !== this.text);
    this.add(
      kind,
      cost,
      changed.map((text) => replacing(this.node, needsBrackets(text) ? `(${text})` : text)),
    );
  }

  private variables(sort: number): Binding[] {
    const fits = (binding: Binding): boolean => isCompatible(this.sighting.sortOf(binding), sort);
    return this.code.bindingsAt(this.node).filter(fits).slice(0, MOST_VARIABLES);
  }

  private names(sort: number): string[] {
    return this.variables(sort).map(({ name }) => name);
  }

  private lengths(): string[] {
    const lengths = this.names(ARRAY | SORT.text).map((name) => `${name}.length`);
    return [...lengths, ...this.names(SORT.matrix).map((name) => `${name}[0].length`)];
  }

  private changeOperator(): void {
    const { code, node } = this;
    if (node.type === "CallExpression") {
      const name = fieldName(node) ?? "";
      const others = METHOD_FAMILIES.find((family) => family.includes(name))?.filter((other) => other !== name) ?? [];
      this.add(
        "method",
        1.2,
        others.map((other) => withMethod(node, other)),
      );
    }
    if (node.type !== "BinaryExpression" && node.type !== "AssignmentExpression") return;
    if (node.operator === "=" && (/Pattern$/.test(node.left.type) || !(this.sort & (NUMBER | SORT.text)))) return;
    const operator = node.operator.replace(/^[=!]=$/, "$&=");
    const others =
      OPERATOR_FAMILIES.find((family) => family.includes(operator))?.filter((other) => other !== operator) ?? [];
    for (const other of others) {
      // Between small whole numbers, a remainder is often right by chance.
      this.add("operator", other === "%" ? 1.6 : other === MIRRORED[operator] ? 0.9 : 1.2, [
        withOperator(code, node, other),
      ]);
    }
  }

  private reorder(): void {
    const { code, node } = this;
    const swap = (first: AnyNode, second: AnyNode): void => this.add("order", 1, [swapping(code, node, first, second)]);
    if (node.type === "BinaryExpression" && /^(-|\/|%|\*\*|\+)$/.test(node.operator)) {
      if (node.operator !== "+" || this.sort & SORT.text) swap(node.left, node.right);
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
    const next = this.parent.type === "BlockStatement" && this.parent.body[this.parent.body.indexOf(node as never) + 1];
    if (node.type === "ExpressionStatement" && next && /^(Expression|If)Statement$/.test(next.type)) {
      const gap = code.textOf({ start: node.end, end: next.start });
      const text = `${code.textOf(next).replace(/[^;}]$/, "$&;")}${gap}${this.text.replace(/[^;]$/, "$&;")}`;
      this.add("order", 1.8, [{ node, within: this.parent, start: node.start, end: next.end, text }]);
    }
  }

  private dropPart(): void {
    const { code, node } = this;
    if (node.type === "IfStatement" || isLoop(node)) this.add("statement", 1.6, [replacing(node, ";")]);
    if (!code.isValue(node) || this.parent.type === "ExpressionStatement") return;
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
      !(part.type === "Literal" && this.parent.type === "MemberExpression") &&
      ((node.type !== "BinaryExpression" && node.type !== "CallExpression") ||
        isCompatible(this.sighting.sortOf(part), this.sort) ||
        /^to(Fixed|Precision)$/.test(fieldName(node) ?? ""));
    const texts = parts.filter(fits).map((part) => (code.isOperand(node) ? code.tightText(part) : code.textOf(part)));
    this.add(
      "excess",
      node.type === "ConditionalExpression" ? 1.6 : 0.95,
      texts.map((text) => replacing(node, text)),
    );
  }

  private changeVariable(): void {
    const { code, node, parent } = this;
    const binding = code.bindingOf(node);
    const isTarget = /^(Assignment|Update)Expression$/.test(parent.type);
    if (!binding || !(isTarget || code.isValue(node))) return;
    const others = this.variables(this.sighting.sortOf(binding)).filter((other) => other !== binding);
    const isConstant = ({ defs }: Binding): boolean => Reflect.get(defs[0].parent ?? {}, "kind") === "const";
    const usable = code.isValue(node) ? others : others.filter((other) => !isConstant(other));
    this.add(
      "variable",
      1.2,
      usable.map(({ name }) => replacing(node, name)),
    );
  }

  private changeConstant(value: unknown): void {
    const like = this.constants.filter((other) => typeof other === typeof value).slice(0, MOST_CONSTANTS);
    if (typeof value === "number") {
      // Adding 0 or multiplying by 1 is a longer way to drop the number.
      const isRight = this.parent.type === "BinaryExpression" && this.parent.right === this.node;
      const neutral = { "+": 0, "-": 0, "*": 1, "/": isRight ? 1 : undefined }[
        Reflect.get(this.parent, "operator") as string
      ];
      const useful = (values: number[]): string[] => values.filter((other) => other !== neutral).map(String);
      // A 0 is seldom written for anything else.
      if (Number.isInteger(value)) this.become("constant", value === 0 ? 1.05 : 1, useful([value - 1, value + 1]));
      this.become("constant", 1.4, useful([0, 1, 2, -1, -value, value / 2, 2 * value]));
      const power = Math.log10(value);
      if (Number.isInteger(power) && power !== 0)
        this.become(
          "constant",
          1.4,
          [-3, -1, 1, 3].map((by) => `1e${power + by}`),
        );
      if (this.parent.type === "VariableDeclarator") this.become("constant", 1.4, ["Infinity", "-Infinity"]);
      this.become("constant", 2.2, like.map(String));
    }
    if (typeof value !== "string") return;
    this.become(
      "constant",
      1.4,
      [...like, " "].filter((other) => other !== value).map((other) => JSON.stringify(other)),
    );
    this.become("variable", 1.5, this.names(SORT.text));
  }

  /** Another number in a number's place: a variable, a length, an entry or a constant. */
  private changeQuantity(): void {
    const { node, sort } = this;
    const isCount = !(sort & SORT.fraction) && sort & SORT.whole;
    const isSimple = node.type === "Literal" || node.type === "Identifier" || fieldName(node) === "length";
    if (sort === SORT.text && node.type === "Identifier") {
      this.become(
        "constant",
        2.2,
        this.constants.flatMap((other) => (typeof other === "string" ? JSON.stringify(other) : [])).slice(0, 4),
      );
    }
    if (!(sort & NUMBER)) return;
    if (node.type !== "Identifier") this.become("variable", isSimple ? 1.5 : 2.6, this.names(NUMBER));
    if (!isSimple) return;
    if (node.type === "Literal" && !isCount)
      this.become(
        "variable",
        2.2,
        this.lengths().map((length) => `1 / ${length}`),
      );
    if (isCount) this.become("variable", node.type === "MemberExpression" ? 1.3 : 1.7, this.lengths());
    if (node.type === "Literal")
      this.become(
        "variable",
        1.9,
        this.names(SORT.list).map((name) => `${name}[0]`),
      );
    else this.become("constant", 2.2, ["0", "1", "-1", "2"]);
  }

  private wrap(): void {
    const { code, node, parent, sort } = this;
    const init = code.bindingOf(node)?.defs[0];
    // A variable that is set once and read once is better edited where it is set.
    if (init?.type === "Variable" && init.node.init && code.bindingOf(node)?.references.length === 2) return;
    if (code.startsStatement(node)) return;
    const fill = (form: string): string =>
      form.replace(/[$@]/, (sign) => (sign === "$" ? this.text : code.tightText(node)));
    const operator = Reflect.get(parent, "operator");
    if (sort & SORT.whole && !(parent.type === "BinaryExpression" && (operator === "+" || operator === "-"))) {
      const sum = (tail: string): string =>
        (/^[-+*/%]$/.test(Reflect.get(node, "operator")) ? this.text : fill("@")) + tail;
      this.become("off-by-one", 1.4, [sum(" + 1"), sum(" - 1")]);
    }
    if (sort === SORT.whole && parent.type === "ReturnStatement") {
      this.become(
        "missing",
        1.6,
        this.names(ARRAY).map((name) => `${name}[${this.text}]`),
      );
    }
    // A factor can go anywhere in a product, so it is tried only around the whole.
    const isFactor =
      parent.type === "BinaryExpression" && (operator === "*" || (operator === "/" && parent.left === node));
    for (const [fits, cost, forms] of WRAPS) {
      const useful = forms.filter(
        (form) => !(isFactor && /^-|^2 \*|\/ 2$/.test(form)) && !(sort === SORT.whole && /floor|ceil|round/.test(form)),
      );
      if (sort & fits) this.become("missing", cost, useful.map(fill));
    }
    if (sort & ARRAY) {
      const takesOne = ({ defs: [{ type, node }] }: Binding): boolean =>
        type === "ImportBinding" || (Reflect.get(node, "init") ?? node).params?.length === 1;
      const functions = code.bindingsAt(node).filter(takesOne).slice(0, MOST_VARIABLES);
      this.become(
        "missing",
        2,
        functions.map(({ name }) => `${name}(${this.text})`),
      );
    }
    if (!(sort & NUMBER) || Reflect.get(parent, "property") === node) return;
    const [names, lengths] = [this.names(NUMBER), this.lengths().filter((text) => !text.includes("["))];
    const terms = [...(isFactor ? "%" : "*/%+-")].flatMap((sign) =>
      [...names, ...("*/".includes(sign) ? lengths : [])].map((term) => `${sign} ${term}`),
    );
    this.become(
      "missing",
      2.8,
      terms.map((term) => `${code.tightText(node)} ${term}`),
    );
  }
}

/** What two edits must share to be one mistake that was made twice. */
function likenessOf({ code, kind, changes: [{ node, text, start }] }: Edit): unknown[] {
  const around = code.outwardFrom(node);
  if (node.type === "Literal" && typeof node.value === "boolean") return [around.at(-1)?.start];
  if (kind === "operator" && node.type === "LogicalExpression")
    return [around.find(({ type }) => type !== node.type)?.start, text];
  if (kind === "excess") return [around.at(-1)?.start, code.textOf(node).replace(text, "").replace(/[()]/g, "")];
  return [around.at(-1)?.start, code.textOf(node), start - node.start, text];
}

/** An edit that fits several places in one function is also tried in all of them at once. */
function repeated(edits: Edit[]): Edit[] {
  const groups = new Map<string, Edit[]>();
  for (const edit of edits.filter(
    ({ cost, kind, changes }) => cost < 2.1 && kind !== "off-by-one" && !changes[0].within,
  )) {
    const key = likenessOf(edit).join(" ");
    if (!groups.get(key)?.push(edit)) groups.set(key, [edit]);
  }
  return [...groups.values()]
    .filter((group) => group.length > 1 && group.length <= MOST_REPEATS)
    .flatMap((group) => {
      const changes = group.map(({ changes }) => changes[0]).sort((a, b) => a.start - b.start);
      const areApart = changes
        .slice(1)
        .every((next, i) => changes[i].end <= (group[0].kind === "operator" ? next : next.node).start);
      return areApart ? { ...group[0], cost: group[0].cost + 0.1, changes } : [];
    });
}

function withoutDoubles(edits: Edit[]): Edit[] {
  const seen = new Set<string>();
  const keyOf = ({ changes: [{ start, end, text }] }: Edit): string => `${start} ${end} ${text}`;
  return edits.toSorted((a, b) => a.cost - b.cost).filter((edit) => !seen.has(keyOf(edit)) && seen.add(keyOf(edit)));
}

/** Using a variable that the code never reads is likely to be right, and leaving one unread is not. */
function withUseOfVariables(edit: Edit): Edit {
  const { code, changes } = edit;
  const written = new Set(changes.flatMap(({ text }) => text.match(/[\p{ID_Continue}$]+/gu) ?? []));
  const isLost = ({ start }: AnyNode): boolean => changes.some((change) => change.start <= start && start < change.end);
  let { cost } = edit;
  for (const binding of code.bindingsAt(changes[0].node)) {
    const uses = code.readsOf(binding);
    if (uses.length === 0 && written.has(binding.name) && !binding.name.startsWith("_")) cost -= 0.6;
    if (
      uses.length > 0 &&
      !written.has(binding.name) &&
      uses.every(isLost) &&
      (edit.kind !== "excess" || binding.defs[0].type === "Parameter")
    )
      cost += 0.5;
  }
  return { ...edit, cost };
}

/** Past this many nodes that ran, a file is not searched further. */
const MOST_NODES = 1500;

/** Every edit worth trying, in no order. `hinted` holds constants from the failing example. */
export function candidateEdits(sighting: Sighting, hinted: unknown[]): Edit[] {
  return sighting.files.flatMap((code) => {
    const nodes = editableNodes(code, (node) => sighting.mayHaveRun(node)).slice(0, MOST_NODES);
    const own = nodes.flatMap((node) => (node.type === "Literal" ? [node.value] : []));
    const constants = [...new Set([...own.slice(0, MOST_CONSTANTS / 2), ...hinted, ...own])];
    const edits = withoutDoubles(nodes.flatMap((node) => new NodeEdits(code, node, sighting, constants).edits));
    // One of two like places may not have run.
    const hasRun = new Set(nodes);
    const unrun = editableNodes(code, () => true).filter(
      (node) => !hasRun.has(node) && node.type !== "ReturnStatement",
    );
    const twice = repeated([...edits, ...unrun.slice(0, MOST_NODES).flatMap((node) => mutationsOf(code, node))]);
    return [...edits, ...twice.filter(({ changes }) => changes.some(({ node }) => hasRun.has(node)))].map(
      withUseOfVariables,
    );
  });
}
