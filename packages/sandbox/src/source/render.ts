// Writes the module that the sandbox runs for a student's file: the pieces that are kept, with what Node would add.
import { isBuiltin } from "node:module";
import { posix } from "node:path";
import type { AnyNode, ExportNamedDeclaration, ImportDeclaration, VariableDeclaration } from "acorn";
import MagicString from "magic-string";
import { RUNTIME } from "../boundary/protocol.ts";
import { isCommonJsName, isModuleThis, type Piece } from "./pieces.ts";
import { ROLES, type Role } from "./set-up.ts";
import { locateThrough, type Transpiled } from "./strip-types.ts";
import { loadedBy, type Tree, textOf } from "./tree.ts";

/** Hoisted, so that two files which require each other can both reach it. */
const MODULE = "__vecgradeModule";

/** Makes `require` give `value` for a module, in place of its exports. */
export const givingRequire = (value: string): string =>
  `export const ${MODULE} = () => ({ exports: ${value} }), ${MODULE}IsWhole = true;`;

const IDENTIFIER = /^[\p{ID_Start}_$][\p{ID_Continue}$]*$/u;
/** Reading the last two from a function throws. */
const UNEXPORTABLE = ["default", "arguments", "caller"];

const quoted = (text: unknown): string => JSON.stringify(text);
/** The name of an import, an export or a field, which may be written as a string. */
const nameIn = (node: AnyNode): string => textOf(node) ?? Reflect.get(node, "name") ?? "";

/** Inside the sandbox, such a module has only a default export, which is the whole module. */
export const isNodeModule = (specifier = ""): boolean => specifier.startsWith("node:") || isBuiltin(specifier);

/** New text for a stretch of a tree's code, which must not be empty. */
export interface Patch {
  start: number;
  end: number;
  text: string;
}

/** Patches that do not overlap, and code to run before the file's own. */
export interface Rewrite {
  patches: Patch[];
  prelude?: string;
}

interface Surroundings {
  /** The file's number, which its tried pieces report. */
  index: number;
  canImport(specifier: string): boolean;
  rewrite?: Rewrite;
}

/** Its `locate` leads back to the tree's code, and `pieces` lists the nodes of each piece that it keeps. */
export interface Rendered extends Transpiled {
  pieces: AnyNode[][];
}

class Rendering {
  private readonly text: MagicString;
  /** Code that runs before the file's own. */
  private readonly prelude: string[] = [];
  private imports = 0;
  private readonly imported = new Set<string>();

  constructor(
    private readonly tree: Tree,
    private readonly surroundings: Surroundings,
  ) {
    this.text = new MagicString(tree.code);
  }

  write(roles: Map<Piece, Role>): Rendered {
    const { tree, text } = this;
    const kept = new Map([...roles].map(([{ node }, role]) => [node, role]));
    if (tree.code.startsWith("#!")) text.update(0, 2, "//");
    const pieces = this.nodesOf(kept);
    this.addNodeScope(pieces.flat());
    for (const statement of tree.program.body) {
      if (statement.type === "VariableDeclaration") this.splitDeclaration(statement, kept);
      else if (statement.type === "ImportDeclaration") this.writeImport(statement, kept);
      else if (statement.type === "ExportNamedDeclaration") this.writeExport(statement);
      else if (!kept.has(statement)) text.overwrite(statement.start, statement.end, ";");
    }
    for (const [{ node, statement }, role] of roles) {
      if (role === "required" || ["ImportDeclaration", "FunctionDeclaration"].includes(statement.type)) continue;
      const args = [this.surroundings.index, node.start, ROLES.indexOf(role)];
      text.prependRight(node.start, `;${RUNTIME}.trying(${args});`);
      text.appendLeft(node.end, `;${RUNTIME}.trying();`);
    }
    const { patches = [], prelude = "" } = this.surroundings.rewrite ?? {};
    for (const patch of patches) {
      const isKept = pieces.some(([{ start, end }]) => start <= patch.start && patch.end <= end);
      if (isKept) text.update(patch.start, patch.end, patch.text);
    }
    text.prepend(`${prelude}${this.prelude.join("")}\n`);
    const makeMap = (): unknown => text.generateMap({ hires: "boundary" });
    const locate = locateThrough(makeMap, (line, column) => ({ file: tree.file, line, column }));
    return { pieces, code: text.toString(), locate };
  }

  private nodesOf(kept: Map<AnyNode, Role>): AnyNode[][] {
    const pieces: AnyNode[][] = [];
    for (const node of this.tree.nodes) {
      const last = pieces.at(-1);
      if (kept.has(node)) pieces.push([node]);
      else if (last && node.end <= last[0].end) last.push(node);
    }
    return pieces;
  }

  /** Each name that is kept becomes a statement of its own. */
  private splitDeclaration({ start, end, kind, declarations }: VariableDeclaration, kept: Map<AnyNode, Role>): void {
    let from = start;
    for (const node of declarations.filter((node) => kept.has(node))) {
      this.text.remove(from, node.start).prependRight(node.start, `;${kind} `);
      from = node.end;
    }
    this.text.remove(from, end).appendRight(end, ";");
  }

  private writeImport(node: ImportDeclaration, kept: Map<AnyNode, Role>): void {
    const source = textOf(node.source) as string;
    const specifiers = node.specifiers.filter((specifier) => {
      // A pasted example may repeat one of the file's imports.
      const binding = `${source} ${this.tree.code.slice(specifier.start, specifier.end)}`;
      return kept.has(specifier) && !this.imported.has(binding) && this.imported.add(binding);
    });
    const isNode = isNodeModule(source);
    const isAllRequired = specifiers.every((specifier) => kept.get(specifier) === "required");
    if (!isNode && isAllRequired && specifiers.length === node.specifiers.length) return;
    const statements: string[] = [];
    for (const specifier of specifiers) {
      const local = specifier.local.name;
      const isWhole = specifier.type === "ImportNamespaceSpecifier";
      const name = specifier.type === "ImportSpecifier" ? nameIn(specifier.imported) : "default";
      const clause = isWhole ? `* as ${local}` : `{ ${quoted(name)} as ${local} }`;
      // A name that the module lacks must not stop the file from loading.
      if (isNode || kept.get(specifier) !== "required") this.take(source, isWhole ? undefined : name, local);
      else statements.push(`import ${clause} from ${quoted(source)};`);
    }
    this.text.overwrite(node.start, node.end, `;${statements.join("")}`);
  }

  private writeExport(node: ExportNamedDeclaration): void {
    const source = textOf(node.source);
    if (source === undefined || !isNodeModule(source)) return;
    const statements = node.specifiers.map(({ local, exported }, i) => {
      const alias = `__vecgradeExport${node.start}_${i}`;
      this.take(source, nameIn(local), alias);
      return `export { ${alias} as ${quoted(nameIn(exported))} };`;
    });
    this.text.overwrite(node.start, node.end, `;${statements.join("")}`);
  }

  /** Declares `local` before any of the file's code runs, as an import would. */
  private take(source: string, name: string | undefined, local: string): void {
    const module = this.importWhole(source);
    this.prelude.push(`const ${local} = ${name === undefined ? module : `${module}[${quoted(name)}]`};`);
  }

  private importWhole(specifier: string): string {
    const alias = `__vecgradeImport${this.imports++}`;
    this.prelude.push(`import ${isNodeModule(specifier) ? "" : "* as "}${alias} from ${quoted(specifier)};`);
    return alias;
  }

  /** Adds what Node gives each file, if this one asks for it: `import.meta`, or `require`, `module` and `exports`. */
  private addNodeScope(nodes: AnyNode[]): void {
    const { tree, text, prelude } = this;
    const isModule = tree.program.body.some(({ type }) => type.startsWith("Export"));
    const selves = isModule ? [] : nodes.filter((node) => isModuleThis(tree, node));
    for (const node of selves) text.update(node.start, node.end, `${MODULE}.first`);
    for (const node of nodes) {
      if (node.type !== "ImportExpression" || !isNodeModule(loadedBy(tree, node))) continue;
      text.appendLeft(node.end, ".then((module) => module.default)");
    }
    const filename = `/${tree.file}`;
    const meta = { url: `file://${filename}`, filename, dirname: posix.dirname(filename), main: false };
    if (nodes.some((node) => node.type === "MetaProperty" && node.meta.name === "import")) {
      prelude.push(`globalThis.Object.assign(import.meta, ${quoted(meta)});`);
    }

    const meanings = new Set(nodes.map((node) => tree.meanings.get(node)));
    const hasExports = selves.length > 0 || [...meanings].some(isCommonJsName);
    if (!hasExports && !["require", "__filename", "__dirname"].some((name) => meanings.has(name))) return;
    const required = new Set(nodes.flatMap((node) => (node.type === "CallExpression" && loadedBy(tree, node)) || []));
    const specifiers = [...required].filter(this.surroundings.canImport);
    const scope = {
      module: `${MODULE}()`,
      exports: `${MODULE}.first = ${MODULE}().exports`,
      require: this.requireOf(specifiers),
      __filename: quoted(filename),
      __dirname: quoted(meta.dirname),
    };
    prelude.push(`export function ${MODULE}() { return ${MODULE}.value ??= { exports: {} }; }`);
    for (const [name, value] of Object.entries(scope)) {
      const isTaken = tree.variables.some((variable) => variable.name === name && !variable.isVar);
      prelude.push(isTaken ? `${value};` : `var ${name} = ${value};`);
    }
    if (!isModule) text.append(`\n;${this.exportStatements(nodes, specifiers)}`);
  }

  /** Each `require` of a plain string becomes an import. Any other throws when it is reached. */
  private requireOf(specifiers: string[]): string {
    const cases = specifiers.map((specifier) => {
      const found = this.importWhole(specifier);
      const value = isNodeModule(specifier)
        ? found
        : `${found}.${MODULE}IsWhole ? ${found}.${MODULE}().exports : ${found}`;
      return `case ${quoted(specifier)}: return ${value};`;
    });
    return `(name) => { switch (name) { ${cases.join("")} }
      throw new Error('"' + name + '" cannot be imported. Only the course library and your own source files can be.'); }`;
  }

  /**
   * Lets `import` statements see what a CommonJS file put in `module.exports`. Their names must be known before it
   * runs, so every name that it could have used is exported, with those of the files that it requires.
   */
  private exportStatements(nodes: AnyNode[], required: string[]): string {
    const candidates = nodes.flatMap((node): AnyNode | AnyNode[] => {
      if (node.type === "AssignmentExpression" && node.left.type === "MemberExpression") return node.left.property;
      if (node.type === "FunctionDeclaration") return node.id ?? [];
      return "key" in node ? node.key : node.type === "Literal" ? node : [];
    });
    const names = new Set(candidates.map(nameIn));
    const named = [...names].filter((name) => IDENTIFIER.test(name) && !UNEXPORTABLE.includes(name));
    return [
      `export default ${MODULE}().exports; export function ${MODULE}IsWhole() {}`,
      ...named.map(
        (name, i) => `const ${MODULE}${i} = ${MODULE}().exports?.${name}; export { ${MODULE}${i} as ${name} };`,
      ),
      ...required.filter((specifier) => specifier.startsWith(".")).map((file) => `export * from ${quoted(file)};`),
    ].join("");
  }
}

export const render = (tree: Tree, roles: Map<Piece, Role>, surroundings: Surroundings): Rendered =>
  new Rendering(tree, surroundings).write(roles);
