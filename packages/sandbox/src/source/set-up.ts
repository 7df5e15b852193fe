// Tells a file's set-up from its experiments. Only what the exports depend on is run.
//
// A statement can matter to the exports only by declaring something that they use, or by changing state that they
// read. Most answers have no such state, so all their other statements are left out. Where there is some, a statement
// that plainly changes it is required, unless it also calls the exports. That one, and any that merely reaches the
// state, is tried: it runs on part of the fuel, and if it fails, the file is loaded again without it.
import type { AnyNode } from "acorn";
import { type Name, OUTSIDE, type Piece, piecesOf } from "./pieces.ts";
import { isFunction, loadedBy, rootOf, type Tree, textOf, type Variable } from "./tree.ts";

/** The last two are tried. */
export type Role = "required" | "likely set-up" | "likely experiment";

/** Whether another of the student's files holds state. Undefined for any other module. */
export type HoldsState = (specifier: string) => boolean | undefined;

const PRIMITIVES = ["Literal", "TemplateLiteral", "UnaryExpression", "BinaryExpression"];
const isPrimitive = (node: AnyNode | null): boolean => !!node && PRIMITIVES.includes(node.type) && !("regex" in node);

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
  private readonly exported: Variable[];
  /** The state that the file shares with others. */
  private readonly shared: Name[];

  constructor(
    private readonly tree: Tree,
    private readonly holdsState: HoldsState,
  ) {
    this.pieces = piecesOf(tree);
    for (const piece of this.pieces) {
      for (const name of piece.declares) addTo(this.declarers, name, piece);
      for (const name of piece.uses) addTo(this.users, name, piece);
      for (const name of piece.changes) addTo(this.changers, name, piece);
    }
    const imported = tree.variables.filter((variable) => this.fileBehind(variable) !== undefined);
    const exported = this.pieces.filter(({ isRoot }) => isRoot).flatMap((root) => this.exportedBy(root));
    this.exported = exported.filter((variable) => isFunction(this.valueOf(variable)));
    this.callers = new Set(
      this.withUsers([...imported, ...this.exported].flatMap((name) => this.users.get(name) ?? [])),
    );
    this.shared = [OUTSIDE, ...imported.filter((variable) => this.fileBehind(variable))];
  }

  /** The pieces to run. One is tried only if it starts before `cut`, and needs no further import unless `mayImport`. */
  roles(cut = Number.POSITIVE_INFINITY, mayImport = true): Map<Piece, Role> {
    const roles = new Map<Piece, Role>();
    const state = new Set(this.shared);
    const keep = (first: Piece, role: Role): void => {
      const waiting = [first];
      for (const piece of waiting) {
        if (roles.has(piece)) continue;
        roles.set(piece, role);
        for (const name of [...piece.declares, ...piece.uses]) {
          if (name !== OUTSIDE && !state.has(name) && this.isState(name)) state.add(name);
          for (const declarer of this.declarers.get(name) ?? []) waiting.push(declarer);
        }
      }
    };
    // `state` grows as it is gone through.
    const keepFor = (role: Role, indexes: Map<Name, Piece[]>[], isWanted: (piece: Piece) => boolean): void => {
      // A change that an export makes is no sign that its caller is set-up.
      const seen = new Set<Piece | Name>(role === "likely set-up" ? this.exported : []);
      for (const name of state) {
        const near = indexes.flatMap((index) => index.get(name) ?? []);
        for (const piece of this.withUsers(near, seen)) if (piece.acts && isWanted(piece)) keep(piece, role);
      }
    };
    for (const piece of this.pieces) if (piece.isRoot) keep(piece, "required");
    keepFor("required", [this.changers], (piece) => !(piece.calls && this.callers.has(piece)));
    const loaded = new Set([...roles.keys()].map(({ statement }) => textOf(Reflect.get(statement, "source"))));
    const breaksFile = ({ statement, declares }: Piece): boolean =>
      (!mayImport && statement.type === "ImportDeclaration" && !loaded.has(textOf(statement.source))) ||
      declares.some(({ identifiers, isVar }) => identifiers.length > 1 && !isVar);
    const barred = new Set(this.withUsers(this.pieces.filter((piece) => !roles.has(piece) && breaksFile(piece))));
    const mayTry = (piece: Piece): boolean => piece.node.start < cut && !barred.has(piece);
    keepFor("likely set-up", [this.changers], mayTry);
    keepFor("likely experiment", [this.changers, this.users], mayTry);
    return roles;
  }

  /** Whether running one of this file's functions could change what another one does. */
  get hasState(): boolean {
    const sourceOf = ({ node }: Piece): string | undefined => textOf(Reflect.get(node, "source"));
    return [...this.roles().keys()].some(
      (piece) =>
        piece.changes.has(OUTSIDE) ||
        piece.declares.some((variable) => this.isState(variable)) ||
        (piece.node.type === "ExportDefaultDeclaration" && !this.isConstant(piece.node.declaration)) ||
        this.holdsState(sourceOf(piece) ?? ""),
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
      : [...uses].filter((name) => name !== OUTSIDE);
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
    if (!value || (variable.isReassigned && value.type !== "ImportDeclaration")) return true;
    if (this.moduleOf(value) !== undefined) return !!this.fileBehind(variable);
    if (isPrimitive(value)) return false;
    const { parentOf } = this.tree;
    if (this.isConstant(value)) {
      // A function is state only if something is stored on it.
      const holdsFields = (use: AnyNode): boolean => parentOf(use).type === "MemberExpression" || this.isReflected(use);
      return this.changers.has(variable) && variable.uses.some(holdsFields);
    }
    const items =
      value.type === "ArrayExpression"
        ? value.elements
        : value.type === "ObjectExpression"
          ? value.properties
          : undefined;
    const isFlat = items?.every((item) => isPrimitive(item?.type === "Property" ? item.value : item));
    const isExported = parentOf(parentOf(parentOf(value))).type === "ExportNamedDeclaration";
    return !isFlat || isExported || this.changers.has(variable) || !variable.uses.every((use) => this.onlyReads(use));
  }

  /** Whether a value can hold nothing: a function, a class with no static fields, or a built-in such as `Math.abs`. */
  private isConstant(value: AnyNode): boolean {
    if (value.type === "ClassDeclaration" || value.type === "ClassExpression") {
      return value.body.body.every(
        (part) => part.type === "MethodDefinition" || (part.type !== "StaticBlock" && !part.static),
      );
    }
    return isFunction(value) || isPrimitive(value) || this.tree.meanings.get(rootOf(value)) === "Math";
  }

  private isReflected(use: AnyNode): boolean {
    const call = this.tree.parentOf(use);
    return call.type === "CallExpression" && typeof this.tree.meanings.get(rootOf(call.callee)) === "string";
  }

  private onlyReads(use: AnyNode): boolean {
    const { parentOf } = this.tree;
    const parent = parentOf(use);
    if (parent.type === "VariableDeclarator") return parent.id.type !== "Identifier";
    if (parent.type === "MemberExpression") return Reflect.get(parentOf(parent), "callee") !== parent;
    return parent.type === "SpreadElement";
  }
}
