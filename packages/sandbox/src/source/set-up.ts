// Tells a file's set-up from its experiments. Only what the exports depend on is run.
//
// A statement can matter to the exports only by declaring something that they use, or by changing state that they
// read. Most answers have no such state, so all their other statements are left out. Where there is some, each
// statement that reaches it is tried: it gets part of the fuel, and if it fails, the file is loaded again without it.
import type { AnyNode, Class } from "acorn";
import { EVERYTHING, isHandedOn, type Name, OUTSIDE, type Piece, piecesOf } from "./pieces.ts";
import { isFunction, loadedBy, rootOf, type Tree, textOf, type Variable } from "./tree.ts";

/**
 * All but the first are tried. Set-up plainly changes the state, likely set-up also calls an export, and a likely
 * experiment merely reaches the state.
 */
export const ROLES = ["required", "set-up", "likely set-up", "likely experiment"] as const;
export type Role = (typeof ROLES)[number];

/** A piece that has failed, by its offset. With a `role`, the later pieces of that role are given up too. */
export interface GivenUp {
  start: number;
  role?: Role;
}

/** Whether another of the student's files holds state. Undefined for any other module. */
type HoldsState = (specifier: string) => boolean | undefined;

const PRIMITIVES = ["Literal", "TemplateLiteral", "UnaryExpression", "BinaryExpression"];
const isPrimitive = (node: AnyNode | null): boolean => !!node && PRIMITIVES.includes(node.type) && !("regex" in node);

/** Whether this is a list or an object that is written out, and holds only primitives. */
function isFlat(node: AnyNode): boolean {
  if (node.type === "ArrayExpression") return node.elements.every(isPrimitive);
  return (
    node.type === "ObjectExpression" && node.properties.every((item) => "value" in item && isPrimitive(item.value))
  );
}

const isClass = (node?: AnyNode): node is AnyNode & Class =>
  node?.type === "ClassDeclaration" || node?.type === "ClassExpression";

/** A pasted example may declare a name that the answer above it already has. */
function withoutRedeclarations(pieces: Piece[]): Piece[] {
  const end = pieces.findLast(({ isRoot }) => isRoot)?.node.end ?? 0;
  const isRepeat = ({ identifiers: [first], isVar }: Variable, { node }: Piece): boolean =>
    !isVar && first.start < node.start;
  return pieces.filter(
    (piece) =>
      piece.node.start < end || piece.node === piece.statement || !piece.declares.some((name) => isRepeat(name, piece)),
  );
}

function addTo<K, V>(lists: Map<K, V[]>, key: K, value: V): void {
  if (!lists.get(key)?.push(value)) lists.set(key, [value]);
}

export class SetUp {
  private readonly pieces: Piece[];
  private readonly declarers = new Map<Name, Piece[]>();
  private readonly users = new Map<Name, Piece[]>();
  private readonly changers = new Map<Name, Piece[]>();
  private readonly stateByVariable = new Map<Variable, boolean>();
  /** The pieces that could call an export, or a function of another of the student's files. */
  private readonly callers: Set<Piece>;
  /** The functions that hold a `return` with a value. */
  private readonly returning = new Set<AnyNode>();
  private readonly exported: Variable[];
  /** The state that the file shares with others. */
  private readonly shared: Name[];

  constructor(
    private readonly tree: Tree,
    private readonly holdsState: HoldsState,
    private readonly isUnreadable: (specifier: string) => boolean,
  ) {
    this.pieces = withoutRedeclarations(piecesOf(tree));
    for (const piece of this.pieces) {
      for (const name of piece.declares) addTo(this.declarers, name, piece);
      if (piece.declares.length > 0) addTo(this.declarers, EVERYTHING, piece);
      for (const name of piece.uses) addTo(this.users, name, piece);
      for (const name of piece.changes) addTo(this.changers, name, piece);
    }
    for (let node of tree.nodes.filter((node) => node.type === "ReturnStatement" && node.argument)) {
      while (!isFunction(node)) node = tree.parentOf(node);
      this.returning.add(node);
    }
    const imported = tree.variables.filter((variable) => this.fileBehind(variable) !== undefined);
    const exported = this.pieces.filter(({ isRoot }) => isRoot).flatMap((root) => this.exportedBy(root));
    this.exported = [...new Set(exported)].filter((variable) => this.givesResults(variable));
    this.callers = new Set(
      this.withUsers([...imported, ...this.exported].flatMap((name) => this.users.get(name) ?? [])),
    );
    for (const piece of this.pieces) {
      if (piece.calls && piece.loads.some(holdsState)) addTo(this.users, OUTSIDE, piece);
    }
    this.shared = [OUTSIDE, ...imported.filter((variable) => this.isState(variable))];
  }

  /** Every piece, for a file that is run as Node would run it. */
  whole(): Map<Piece, Role> {
    return new Map(this.pieces.map((piece) => [piece, "required"]));
  }

  /** The pieces to run. Unless `mayImport`, none is tried that needs a module which nothing else does. */
  roles(givenUp: GivenUp[] = [], mayImport = true): Map<Piece, Role> {
    const roles = new Map<Piece, Role>();
    const needed = new Set<Name>();
    const state = new Set(this.shared);
    const keep = (first: Piece, role: Role): void => {
      const waiting = [first];
      for (const piece of waiting) {
        if (roles.has(piece)) continue;
        roles.set(piece, role);
        for (const name of [...piece.declares, ...piece.uses]) {
          if (needed.has(name)) continue;
          needed.add(name);
          if (typeof name === "object" && this.isState(name)) state.add(name);
          for (const declarer of this.declarers.get(name) ?? []) waiting.push(declarer);
        }
      }
    };
    for (const piece of this.pieces) if (piece.isRoot) keep(piece, "required");

    const loaded = new Set([...roles.keys()].flatMap(({ loads }) => loads));
    const cannotRun = (piece: Piece): boolean =>
      givenUp.some(({ start }) => start === piece.node.start) ||
      (!isFunction(piece.node) && piece.loads.some(this.isUnreadable)) ||
      (!mayImport && piece.loads.some((specifier) => !loaded.has(specifier) && specifier.startsWith("."))) ||
      piece.declares.some(({ identifiers, isVar }) => identifiers.length > 1 && !isVar);
    const barred = new Set(this.withUsers(this.pieces.filter((piece) => !roles.has(piece) && cannotRun(piece))));
    const tryAs = (role: Role, indexes: Map<Name, Piece[]>[], fits = (_: Piece): boolean => true): void => {
      const cut = Math.min(...givenUp.flatMap((piece) => (piece.role === role ? piece.start : [])));
      // A change that an export makes is no sign that its caller is set-up.
      const seen = new Set<Piece | Name>(role === "likely set-up" ? this.exported : []);
      // `state` grows as it is gone through.
      for (const name of state) {
        const near = indexes.flatMap((index) => index.get(name) ?? []);
        for (const piece of this.withUsers(near, seen)) {
          if (!piece.acts || barred.has(piece) || !fits(piece)) continue;
          if (piece.node.start < cut) keep(piece, role);
          else barred.add(piece);
        }
      }
    };
    tryAs("set-up", [this.changers], (piece) => !(piece.calls && this.callers.has(piece)));
    tryAs("likely set-up", [this.changers]);
    tryAs("likely experiment", [this.changers, this.users]);
    return roles;
  }

  /** Whether running one of this file's functions could change what another one does. */
  get hasState(): boolean {
    return [...this.roles().keys()].some(
      (piece) =>
        (piece.uses.has(OUTSIDE) && piece.acts) ||
        piece.changes.has(OUTSIDE) ||
        piece.declares.some((variable) => this.isState(variable)) ||
        (piece.node.type === "ExportDefaultDeclaration" && !this.isConstant(piece.node.declaration)) ||
        piece.loads.some(this.holdsState),
    );
  }

  /** These pieces, and all that use what they declare, and so on. */
  private withUsers(pieces: Piece[], seen = new Set<Piece | Name>()): Piece[] {
    const isNew = (item: Piece | Name): boolean => !seen.has(item) && !!seen.add(item);
    const found = pieces.filter(isNew);
    for (const piece of found) {
      for (const name of piece.declares.filter(isNew)) {
        for (const user of this.users.get(name) ?? []) if (isNew(user)) found.push(user);
      }
    }
    return found;
  }

  private exportedBy({ node, declares, uses }: Piece): Variable[] {
    return Reflect.get(node, "declaration") && declares.length > 0
      ? declares
      : [...uses].filter((name) => typeof name === "object");
  }

  /** Whether a variable is a function that returns a value. Experiments call those, and not one such as `init`. */
  private givesResults(variable: Variable): boolean {
    const value = this.valueOf(variable);
    return !!value && isFunction(value) && (this.returning.has(value) || Reflect.get(value, "expression"));
  }

  /** The function, class, import or first value that a variable is declared with. */
  private valueOf({ identifiers: [name] }: Variable): AnyNode | undefined {
    const { parentOf } = this.tree;
    let declaration = parentOf(name);
    while (/Pattern$|^Property$|^RestElement$/.test(declaration.type)) declaration = parentOf(declaration);
    if (declaration.type === "VariableDeclarator") return declaration.init ?? undefined;
    return declaration.type.startsWith("Import") ? parentOf(declaration) : declaration;
  }

  /** For a variable that is imported from another of the student's files, whether that file holds state. */
  private fileBehind(variable: Variable): boolean | undefined {
    const value = this.valueOf(variable);
    const specifier = value && this.moduleOf(value);
    return specifier === undefined ? undefined : this.holdsState(specifier);
  }

  private moduleOf(value: AnyNode): string | undefined {
    if (value.type === "ImportDeclaration") return textOf(value.source);
    return loadedBy(this.tree, value.type === "AwaitExpression" ? value.argument : rootOf(value));
  }

  private isState(variable: Variable): boolean {
    const known = this.stateByVariable.get(variable) ?? this.canChange(variable);
    this.stateByVariable.set(variable, known);
    return known;
  }

  private canChange(variable: Variable): boolean {
    const value = this.valueOf(variable);
    if (!value || variable.isReassigned) return true;
    const { parentOf } = this.tree;
    if (this.moduleOf(value) !== undefined) {
      const isWhole = parentOf(variable.identifiers[0]).type === "ImportNamespaceSpecifier";
      const holdsState = this.fileBehind(variable);
      return holdsState !== undefined && (holdsState || (!isWhole && this.hasFields(variable)));
    }
    if (isPrimitive(value)) return false;
    if (this.isConstant(value)) return this.hasFields(variable);
    const isExported = parentOf(parentOf(parentOf(value))).type === "ExportNamedDeclaration";
    return (
      !isFlat(value) || isExported || this.changers.has(variable) || !variable.uses.every((use) => this.onlyReads(use))
    );
  }

  /** Whether a value can hold nothing: a function, a class with no static fields, or a built-in such as `Math.abs`. */
  private isConstant(value: AnyNode): boolean {
    if (isClass(value)) {
      return value.body.body.every(
        (part) => part.type === "MethodDefinition" || (part.type !== "StaticBlock" && !part.static),
      );
    }
    return isFunction(value) || isPrimitive(value) || this.tree.meanings.get(rootOf(value)) === "Math";
  }

  /** Whether a function or a class could store something: a field is used, or a class is passed on or extended. */
  private hasFields(variable: Variable): boolean {
    const { tree } = this;
    const parents = variable.uses.map(tree.parentOf);
    const isConstructor = isClass(this.valueOf(variable)) || parents.some(({ type }) => type === "NewExpression");
    const isField = (parent: AnyNode): boolean =>
      parent.type === "MemberExpression" && !["call", "apply", "bind"].includes(Reflect.get(parent.property, "name"));
    const isShared = (use: AnyNode): boolean => isHandedOn(tree, use) || isClass(tree.parentOf(use));
    return parents.some(isField) || (isConstructor && variable.uses.some(isShared));
  }

  private onlyReads(use: AnyNode): boolean {
    const { parentOf } = this.tree;
    const parent = parentOf(use);
    if (parent.type === "VariableDeclarator") return parent.id.type !== "Identifier";
    if (parent.type === "MemberExpression") return Reflect.get(parentOf(parent), "callee") !== parent;
    return parent.type === "SpreadElement";
  }
}
