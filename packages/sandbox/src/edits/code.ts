// The questions that edits and probes ask of a file's tree.
import type { Function as AnyFunction, AnyNode, Identifier } from "acorn";
import type { Variable as Binding, Scope } from "eslint-scope";
import type { Location } from "../fault.ts";
import { NAME_LENGTH } from "../limits.ts";
import type { Patch } from "../source/render.ts";
import { lineAndColumn } from "../source/strip-types.ts";
import { isFunction, type Tree } from "../source/tree.ts";

export type { Binding };
export type Span = Pick<AnyNode, "start" | "end">;
export type FunctionNode = AnyNode & AnyFunction;

/** A stretch of the student's own source. Its end is just past its last character. */
export interface Range extends Location {
  endLine: number;
  endColumn: number;
}

const OPERATORS = /^(Binary|Logical|Unary|Await|Update)Expression$/;
const TIGHT = /^(Identifier|Literal|TemplateLiteral|(This|Member|Call|Array|Chain)Expression)$/;
const LAST_PIECE = /[\p{ID_Continue}$]+$/u;
/** Where an expression stands for its value, by its parent's type. */
const VALUE_FIELDS: Record<string, string[]> = {
  ArrayExpression: ["elements"],
  ArrowFunctionExpression: ["body"],
  AssignmentExpression: ["right"],
  AssignmentPattern: ["right"],
  AwaitExpression: ["argument"],
  BinaryExpression: ["left", "right"],
  CallExpression: ["arguments"],
  ConditionalExpression: ["test", "consequent", "alternate"],
  DoWhileStatement: ["test"],
  ExpressionStatement: ["expression"],
  ForInStatement: ["right"],
  ForOfStatement: ["right"],
  ForStatement: ["init", "test", "update"],
  IfStatement: ["test"],
  LogicalExpression: ["left", "right"],
  MemberExpression: ["object", "property"],
  NewExpression: ["arguments"],
  Property: ["value"],
  PropertyDefinition: ["value"],
  ReturnStatement: ["argument"],
  SequenceExpression: ["expressions"],
  SpreadElement: ["argument"],
  SwitchCase: ["test"],
  SwitchStatement: ["discriminant"],
  TemplateLiteral: ["expressions"],
  ThrowStatement: ["argument"],
  UnaryExpression: ["argument"],
  VariableDeclarator: ["init"],
  WhileStatement: ["test"],
  YieldExpression: ["argument"],
};

export const isLoop = ({ type }: AnyNode): boolean => /^(For|While|DoWhile)/.test(type);

/** The `b` of `a.b`, or of `a.b(…)`. */
export function fieldName(node: AnyNode): string | undefined {
  const member = node.type === "CallExpression" ? node.callee : node;
  return member.type === "MemberExpression" && !member.computed ? Reflect.get(member.property, "name") : undefined;
}

/** `text`, which starts at `offset` in its file, with patches that do not overlap. */
export function patched(text: string, patches: Patch[], offset = 0): string {
  const inOrder = patches.toSorted((a, b) => a.start - b.start);
  const after = (i: number): number => (inOrder[i]?.end ?? offset) - offset;
  const parts = inOrder.map((patch, i) => text.slice(after(i - 1), patch.start - offset) + patch.text);
  return parts.join("") + text.slice(after(inOrder.length - 1));
}

export class Code {
  private readonly children = new Map<AnyNode, AnyNode[]>();
  private readonly reads = new Map<Binding, AnyNode[]>();
  private readonly inScope = new Map<AnyNode, Binding[]>();
  private readonly inValueFields: Set<AnyNode>;
  private readonly bindings = new Map<unknown, Binding>();

  constructor(
    readonly tree: Tree,
    readonly source: string,
  ) {
    for (const node of tree.nodes.slice(1)) {
      const parent = tree.parentOf(node);
      if (!this.children.get(parent)?.push(node)) this.children.set(parent, [node]);
    }
    this.inValueFields = new Set(
      tree.nodes.flatMap((node) => VALUE_FIELDS[node.type]?.flatMap((field) => Reflect.get(node, field)) ?? []),
    );
    for (const list of this.children.values()) list.sort((a, b) => a.start - b.start);
    for (const binding of tree.scopes.scopes.flatMap(({ variables }) => variables)) {
      this.reads.set(
        binding,
        binding.references.flatMap((use) => (use.isRead() ? (use.identifier as AnyNode) : [])),
      );
      for (const name of binding.identifiers) this.bindings.set(name, binding);
      for (const { identifier } of binding.references) this.bindings.set(identifier, binding);
    }
  }

  parentOf(node: AnyNode): AnyNode {
    return this.tree.parentOf(node);
  }

  /** In the order of the source. */
  childrenOf(node: AnyNode): AnyNode[] {
    return this.children.get(node) ?? [];
  }

  /** The node, and then each node around it, up to the top-level statement. */
  outwardFrom(node: AnyNode): AnyNode[] {
    const nodes: AnyNode[] = [];
    for (let at = node; at !== this.tree.program; at = this.parentOf(at)) nodes.push(at);
    return nodes;
  }

  textOf({ start, end }: Span): string {
    return this.tree.code.slice(start, end);
  }

  /** Its text, in brackets if an operator beside it could split it. */
  tightText(node: AnyNode): string {
    return TIGHT.test(node.type) ? this.textOf(node) : `(${this.textOf(node)})`;
  }

  /** Whether looser code in this node's place would need brackets. */
  isOperand(node: AnyNode): boolean {
    const { code } = this.tree;
    const parent = this.parentOf(node);
    if (code[node.start - 1] === "(" && code[node.end] === ")") return false;
    return OPERATORS.test(parent.type) || ["object", "callee"].some((field) => Reflect.get(parent, field) === node);
  }

  /** Whether any other expression could stand in this node's place. A callee or a target cannot. */
  isValue(node: AnyNode): boolean {
    if (!/Expression$|Literal$|^Identifier$/.test(node.type) || /Function|Class/.test(node.type)) return false;
    const parent = this.parentOf(node);
    if (!this.inValueFields.has(node)) return false;
    if (parent.type === "Property") return !parent.shorthand && this.parentOf(parent).type === "ObjectExpression";
    if (parent.type === "UnaryExpression") return parent.operator !== "typeof" && parent.operator !== "delete";
    if (parent.type === "ExpressionStatement") return !parent.directive;
    if (parent.type !== "MemberExpression") return true;
    // Brackets inside `a?.b.c` would end the chain.
    return parent.property === node ? parent.computed : !this.textOf(node).includes("?.");
  }

  /** The line before may lack its semicolon, so nothing that starts with a bracket can take such a node's place. */
  startsStatement(node: AnyNode): boolean {
    return this.outwardFrom(node).some(({ type, start }) => type === "ExpressionStatement" && start === node.start);
  }

  bindingOf(node: AnyNode): Binding | undefined {
    return this.bindings.get(node);
  }

  readsOf(binding: Binding): AnyNode[] {
    return this.reads.get(binding) ?? [];
  }

  /** The variables that have been declared by the time that this node runs, innermost first. */
  bindingsAt(node: AnyNode): Binding[] {
    const known = this.inScope.get(node) ?? this.findBindings(node);
    this.inScope.set(node, known);
    return known;
  }

  private findBindings(node: AnyNode): Binding[] {
    const { scopes } = this.tree;
    const found = new Map<string, Binding>();
    let scope: Scope | null | undefined;
    for (const at of [...this.outwardFrom(node).slice(1), this.tree.program])
      scope ??= scopes.acquire(at as never, true);
    for (; scope; scope = scope.upper) {
      for (const binding of scope.variables) if (!found.has(binding.name)) found.set(binding.name, binding);
    }
    const isReady = ({ type, node: declarator }: Binding["defs"][number]): boolean =>
      type !== "Variable" || (declarator as AnyNode).end <= node.start;
    return [...found.values()].filter(({ defs }) => defs.some(isReady));
  }

  /** The names that a function's parameters, or a declaration, bring in. */
  declaredBy(node: AnyNode): Identifier[] {
    const type = isFunction(node) ? "Parameter" : "Variable";
    const definitions = this.tree.scopes.getDeclaredVariables(node as never).flatMap(({ defs }) => defs);
    const own = definitions.filter((each) => each.type === type && [each.node, each.parent].includes(node as never));
    return own.map(({ name }) => name as Identifier);
  }

  /** The name under which a function is declared or assigned. A callback has none. */
  nameOf(fn: AnyNode): string | undefined {
    const { id, key, left } = this.parentOf(fn) as Partial<Record<"id" | "key" | "left", AnyNode>>;
    const name = Reflect.get(fn, "id") ?? id ?? key ?? (left?.type === "MemberExpression" ? left.property : left);
    return name?.name;
  }

  /** The nearest function around a node that has a name. */
  ownerOf(node: AnyNode): string | undefined {
    return this.outwardFrom(node).flatMap((at) => (isFunction(at) && this.nameOf(at)) || [])[0];
  }

  /** Where a stretch of whole tokens lies in the student's source, which still has its types. */
  spanInSource({ start, end }: Span): Span {
    const startsInGap = /\s/.test(this.tree.code[start]);
    return { start: startsInGap ? this.endInSource(start) : this.offsetInSource(start), end: this.endInSource(end) };
  }

  sourceOf(span: Span): string {
    const { start, end } = this.spanInSource(span);
    return this.source.slice(start, end);
  }

  rangeOf(span: Span): Range {
    const { start, end } = this.spanInSource(span);
    const [[line, column], [endLine, endColumn]] = [start, end].map((at) => lineAndColumn(this.source, at));
    return { file: this.tree.file, line, column, endLine, endColumn };
  }

  private endInSource(end: number): number {
    const last = LAST_PIECE.exec(this.tree.code.slice(Math.max(0, end - NAME_LENGTH), end))?.[0].length ?? 1;
    return this.offsetInSource(end - last) + last;
  }

  private offsetInSource(offset: number): number {
    const { line = 1, column = 1 } = this.tree.locate(...lineAndColumn(this.tree.code, offset)) ?? {};
    return this.source.split("\n", line - 1).reduce((sum, { length }) => sum + length + 1, column - 1);
  }
}
