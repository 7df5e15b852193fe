// Cuts a file's top level into pieces, and notes what each one declares, uses and changes.
import type { AnyNode } from "acorn";
import { isFunction, loadedBy, rootOf, type Tree, textOf, type Variable } from "./tree.ts";

/** Stands for all that lies outside the file and can be changed: `globalThis`, the built-ins, `module.exports`. */
export const OUTSIDE = "outside";
/** Stands for every variable of the file, which is what `eval` may use. */
export const EVERYTHING = "everything";
export type Name = Variable | typeof OUTSIDE | typeof EVERYTHING;

/** A top-level statement, or one name of a declaration or an import. */
export interface Piece {
  node: AnyNode;
  statement: AnyNode;
  declares: Variable[];
  /** The modules that it imports or requires. */
  loads: string[];
  /** Like `changes`, this includes what the functions inside it do. */
  uses: Set<Name>;
  /** What it plainly changes, by assigning to it or by a call that is made only for its effect. */
  changes: Set<Name>;
  /** Whether loading the file makes it call anything, or makes it change anything. */
  calls: boolean;
  acts: boolean;
  /** Whether it is an export, or loads another file for that file's effect. */
  isRoot: boolean;
}

const CALLS = ["CallExpression", "NewExpression", "TaggedTemplateExpression", "ImportExpression"];

/** Globals that hold nothing which an export could read, unless one of their fields is assigned to. */
const STATELESS = ["console", "process", "performance", "JSON", "undefined", "NaN", "Infinity"];

function pieceNodesOf(statement: AnyNode): AnyNode[] {
  if (statement.type === "VariableDeclaration") return statement.declarations;
  return statement.type === "ImportDeclaration" && statement.specifiers.length > 0 ? statement.specifiers : [statement];
}

/** Whether a name is the `module` or `exports` of CommonJS. There, `var exports` declares nothing new. */
export function isCommonJsName(meaning: Variable | string | undefined): boolean {
  const name = typeof meaning === "object" && meaning.isVar ? meaning.name : meaning;
  return name === "module" || name === "exports";
}

/** A `this` outside any function or class is CommonJS's `exports`. */
export function isModuleThis({ parentOf, program }: Tree, node: AnyNode): boolean {
  if (node.type !== "ThisExpression") return false;
  for (let at = parentOf(node); at !== program; at = parentOf(at)) {
    if (["FunctionDeclaration", "FunctionExpression", "ClassBody"].includes(at.type)) return false;
  }
  return true;
}

/** Whether a name's value is passed on or stored, and not just called, compared or looked into. */
export function isHandedOn({ parentOf }: Tree, name: AnyNode): boolean {
  const parent = parentOf(name);
  const isJustUsed = ["callee", "superClass", "object"].some((field) => Reflect.get(parent, field) === name);
  return !isJustUsed && !/^(Binary|Unary)Expression$|^Export/.test(parent.type);
}

/** A stand-in for any field of `object`. */
const someFieldOf = (object: AnyNode): AnyNode => ({ type: "MemberExpression", object }) as AnyNode;

function patternTargets(node: AnyNode | null): AnyNode[] {
  if (node?.type === "ArrayPattern") return node.elements.flatMap(patternTargets);
  if (node?.type === "ObjectPattern") return node.properties.flatMap(patternTargets);
  if (node?.type === "Property") return patternTargets(node.value);
  if (node?.type === "RestElement") return patternTargets(node.argument);
  if (node?.type === "AssignmentPattern") return patternTargets(node.left);
  return node ? [node] : [];
}

class Cutter {
  readonly pieces: Piece[];
  private readonly declared = new Map<AnyNode, Variable>();
  private readonly makesGlobals: boolean;

  constructor(private readonly tree: Tree) {
    this.makesGlobals = [...tree.meanings.values()].some((name) => name === "globalThis" || name === "global");
    for (const variable of tree.variables) for (const name of variable.identifiers) this.declared.set(name, variable);
    this.pieces = tree.program.body.flatMap((statement) =>
      pieceNodesOf(statement).map((node) => ({
        node,
        statement,
        declares: [],
        loads: [textOf(Reflect.get(statement, "source")) ?? []].flat(),
        uses: new Set(),
        changes: new Set(),
        calls: false,
        acts: false,
        isRoot: node === statement && /^(Import|Export)/.test(node.type),
      })),
    );
    const starts = new Map(this.pieces.map((piece) => [piece.node, piece]));
    let piece: Piece | undefined;
    let functionEnd = 0;
    for (const node of tree.nodes) {
      piece = starts.get(node) ?? piece;
      if (!piece || node.start < piece.node.start || node.end > piece.node.end) continue;
      this.note(piece, node, node.start >= functionEnd);
      if (isFunction(node)) functionEnd = Math.max(functionEnd, node.end);
    }
  }

  private note(piece: Piece, node: AnyNode, runsAtOnce: boolean): void {
    const { tree } = this;
    const declared = this.declared.get(node);
    const meaning = tree.meanings.get(node);
    if (declared) piece.declares.push(declared);
    if (typeof meaning === "object") piece.uses.add(meaning);
    if (meaning === "eval") piece.uses.add(EVERYTHING);
    if (this.reachesOutside(node)) piece.uses.add(OUTSIDE);
    if (this.exposesExports(node) && (runsAtOnce || !isFunction(piece.node))) piece.isRoot = true;
    const loaded = loadedBy(tree, node);
    if (loaded) piece.loads.push(loaded);
    if (piece.node.type === "ExpressionStatement" && runsAtOnce && loaded) {
      const parent = tree.parentOf(node);
      piece.isRoot ||= (parent.type === "AwaitExpression" ? tree.parentOf(parent) : parent) === piece.node;
    }

    const targets = this.targetsOf(node);
    for (const name of targets.flatMap((target) => this.nameBehind(target) ?? [])) piece.changes.add(name);
    piece.calls ||= runsAtOnce && (CALLS.includes(node.type) || /using$/.test(Reflect.get(node, "kind")));
    piece.acts ||= runsAtOnce && (piece.calls || targets.length > 0);
  }

  private reachesOutside(node: AnyNode): boolean {
    const meaning = this.tree.meanings.get(node);
    const parent = this.tree.parentOf(node);
    if (meaning === "globalThis" || meaning === "global" || isCommonJsName(meaning)) return true;
    if (typeof meaning !== "string" || STATELESS.includes(meaning)) return false;
    // `const { abs } = Math` only reads.
    if (parent.type === "VariableDeclarator" && meaning === "Math") return parent.id.type === "Identifier";
    if (parent.type !== "MemberExpression") return isHandedOn(this.tree, node);
    const call = this.tree.parentOf(parent);
    const isCommand = Reflect.get(call, "callee") === parent && this.tree.parentOf(call).type === "ExpressionStatement";
    return isCommand || Reflect.get(parent.property, "name") === "prototype";
  }

  /** Whether this gives `module` or `exports` a value or hands it on, as opposed to testing it or calling an export. */
  private exposesExports(node: AnyNode): boolean {
    const { meanings, parentOf } = this.tree;
    if (!isCommonJsName(meanings.get(node)) && !isModuleThis(this.tree, node)) return false;
    let whole = node;
    const fields: unknown[] = meanings.get(node) === "module" ? [] : ["exports"];
    for (let parent = parentOf(whole); parent.type === "MemberExpression"; parent = parentOf(whole)) {
      fields.push(Reflect.get(parent.property, "name") ?? "exports");
      whole = parent;
    }
    const parent = parentOf(whole);
    if (parent.type === "AssignmentExpression" && parent.left === whole) return true;
    const isTested = ["BinaryExpression", "UnaryExpression"].includes(parent.type);
    return !isTested && fields.length <= 1 && (fields[0] ?? "exports") === "exports";
  }

  /** The expressions whose value or contents `node` changes. */
  private targetsOf(node: AnyNode): AnyNode[] {
    if (node.type === "AssignmentExpression") return patternTargets(node.left);
    if (node.type === "ForOfStatement" || node.type === "ForInStatement") {
      return node.left.type === "VariableDeclaration" ? [] : patternTargets(node.left);
    }
    if (node.type === "UpdateExpression") return [node.argument];
    if (node.type === "UnaryExpression" && node.operator === "delete") return [node.argument];
    if (node.type !== "ExpressionStatement" || node.expression.type !== "CallExpression") return [];
    const { callee, arguments: args } = node.expression;
    const owner = this.tree.meanings.get(rootOf(callee));
    // Such a call changes the contents of its first argument, even if that is a function or a built-in.
    if (owner === "Object" || owner === "Reflect") return args.slice(0, 1).map(someFieldOf);
    // A built-in or a library is taken to leave its arguments alone.
    if (typeof owner === "string" || (owner && this.isFromLibrary(owner))) return [];
    const isOwn = (part: AnyNode): boolean => typeof this.tree.meanings.get(rootOf(part)) === "object";
    return [...(callee.type === "MemberExpression" ? [callee] : []), ...args.filter(isOwn)];
  }

  private isFromLibrary({ identifiers: [name] }: Variable): boolean {
    const { parentOf } = this.tree;
    const declaration = parentOf(parentOf(name));
    return declaration.type === "ImportDeclaration" && !textOf(declaration.source)?.startsWith(".");
  }

  private nameBehind(target: AnyNode): Name | undefined {
    const root = rootOf(target);
    const meaning = this.tree.meanings.get(root);
    if (typeof meaning === "object") return meaning;
    // Assigning to an undeclared name only throws, and `process.exitCode` is how a test script reports.
    return meaning && (root !== target || this.makesGlobals) && meaning !== "process" ? OUTSIDE : undefined;
  }
}

export const piecesOf = (tree: Tree): Piece[] => new Cutter(tree).pieces;
