// The one parse of a student's file, from which every question about its code is answered.
import { type AnyNode, type Identifier, type Options, Parser, type Program } from "acorn";
import { analyze, type ScopeManager } from "eslint-scope";
import { Fault, type Location } from "../fault.ts";
import { TREE_DEPTH } from "../limits.ts";
import type { Pay } from "./metered-text.ts";
import { lineAndColumn, stripTypes, type Transpiled } from "./strip-types.ts";

/** A name declared at the top level of the file. */
export interface Variable {
  name: string;
  /** Where it is declared. `var` allows more than one. */
  identifiers: Identifier[];
  uses: Identifier[];
  isReassigned: boolean;
  /** Declared with `var`, which can declare a name again. */
  isVar: boolean;
}

export interface Tree extends Transpiled {
  file: string;
  program: Program;
  /** Every node, parents first, in the order of the source. */
  nodes: AnyNode[];
  parentOf(node: AnyNode): AnyNode;
  variables: Variable[];
  /** What each use of a name refers to: a top-level variable, or a global by its name. Local names are absent. */
  meanings: Map<AnyNode, Variable | string>;
  scopes: ScopeManager;
  locationOf(node: AnyNode): Location | undefined;
}

/**
 * These checks take quadratic time, and the engine makes them again. It sees only the code that is kept, so an
 * experiment that declares a name twice does no harm.
 */
const UNCHECKED = { declareName() {}, checkLocalExport() {}, validateRegExpPattern() {} };
class LenientParser extends Parser {}
Object.assign(LenientParser.prototype, UNCHECKED);

const OPTIONS: Options = { ecmaVersion: "latest", sourceType: "module", ranges: true };

/** Parses JavaScript. Throws a SyntaxError. */
export const parseProgram = (code: string): Program => LenientParser.parse(code, OPTIONS);

function parseOrFault({ code, locate }: Transpiled): Program {
  try {
    return parseProgram(code);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    if (error.message.startsWith("Not enough stack space")) throw new Fault("nesting");
    const location = locate(...lineAndColumn(code, Reflect.get(error, "pos")));
    throw new Fault("syntax", error.message.replace(/ \(\d+:\d+\)$/, ""), location);
  }
}

/** Every node at or under `root`, parents first, each with its parent. */
export function parentsUnder(root: AnyNode): Map<AnyNode, AnyNode> {
  const parents = new Map<AnyNode, AnyNode>();
  function visit(node: AnyNode, parent: AnyNode, depth: number): void {
    if (depth > TREE_DEPTH) throw new Fault("nesting");
    parents.set(node, parent);
    for (const field of Object.values(node)) {
      if (typeof field !== "object" || field === null) continue;
      for (const child of Array.isArray(field) ? field : [field]) if (child?.type) visit(child, node, depth + 1);
    }
  }
  visit(root, root, 0);
  return parents;
}

function namesIn(program: Program): Pick<Tree, "variables" | "meanings" | "scopes"> {
  const scopes = analyze(program as never, { ecmaVersion: 2026, sourceType: "module", ignoreEval: true });
  const [global, module] = scopes.scopes;
  const meanings: Tree["meanings"] = new Map();
  for (const { identifier } of global.through) meanings.set(identifier as Identifier, identifier.name);
  const variables = module.variables.map(({ name, identifiers, references, defs }) => {
    const later = references.filter(({ init }) => !init);
    const isVar = defs.every(({ parent }) => parent?.type === "VariableDeclaration" && parent.kind === "var");
    const variable: Variable = {
      name,
      identifiers: identifiers as Identifier[],
      uses: later.map(({ identifier }) => identifier as Identifier),
      isReassigned: (isVar && identifiers.length > 1) || later.some((reference) => reference.isWrite()),
      isVar,
    };
    for (const use of variable.uses) meanings.set(use, variable);
    return variable;
  });
  return { variables, meanings, scopes };
}

/** Reads a student's file. Throws a `Fault` if it is not valid, or is past a limit. */
export function readTree(file: string, source: string, pay: Pay): Tree {
  try {
    const stripped = stripTypes(file, source, pay);
    const program = parseOrFault(stripped);
    const parents = parentsUnder(program);
    return {
      ...stripped,
      ...namesIn(program),
      file,
      program,
      nodes: [...parents.keys()],
      parentOf: (node) => parents.get(node) as AnyNode,
      locationOf: (node) => stripped.locate(...lineAndColumn(stripped.code, node.start)),
    };
  } catch (error) {
    throw error instanceof RangeError ? new Fault("nesting") : error;
  }
}

const LAYOUT = new Set(["start", "end", "range"]);

/** The tree as text, with nothing of its layout. */
export const syntaxOf = ({ program }: Tree): string =>
  JSON.stringify(program, function (this: { value?: unknown }, key, value) {
    if (LAYOUT.has(key) || typeof value === "bigint") return undefined;
    return key === "raw" && typeof this.value === "string" ? value.slice(1, -1) : value;
  });

export const isFunction = (node: AnyNode | null | undefined): boolean =>
  ["FunctionDeclaration", "FunctionExpression", "ArrowFunctionExpression"].includes(node?.type ?? "");

/** The text of a quoted string, or of a template with nothing in it. */
export function textOf(node: AnyNode | null | undefined): string | undefined {
  if (node?.type === "TemplateLiteral" && node.expressions.length === 0)
    return node.quasis[0].value.cooked ?? undefined;
  return node?.type === "Literal" && typeof node.value === "string" ? node.value : undefined;
}

/** The `a` of `a.b[c].d`. */
export function rootOf(node: AnyNode): AnyNode {
  if (node.type === "ChainExpression") return rootOf(node.expression);
  return node.type === "MemberExpression" ? rootOf(node.object) : node;
}

/** The name of the module that `require("…")` or `import("…")` loads. */
export function loadedBy({ meanings }: Tree, node: AnyNode): string | undefined {
  if (node.type === "ImportExpression") return textOf(node.source);
  return node.type === "CallExpression" && meanings.get(node.callee) === "require"
    ? textOf(node.arguments[0])
    : undefined;
}

const LOOPS = ["ForStatement", "WhileStatement", "DoWhileStatement"];

/**
 * The engine notes where it is only now and then, as at most calls. So if it was stopped outside any loop, it was
 * really in a later loop of that function. One that counts up to a bound is the least likely.
 */
export function loopAfter({ code, nodes, program }: Tree, line: number, column: number): AnyNode | undefined {
  const offset = code.split("\n", line - 1).reduce((sum, text) => sum + text.length + 1, column - 1);
  const owner = nodes.findLast((node) => isFunction(node) && node.start <= offset && offset < node.end) ?? program;
  const later = nodes.filter(
    (node) => LOOPS.includes(node.type) && node.start >= owner.start && node.end <= owner.end && node.end > offset,
  );
  const isEntered = (loop: AnyNode): boolean => offset > (loop.type === "ForStatement" ? loop.body : loop).start;
  if (later.some(isEntered)) return undefined;
  return later.find((loop) => loop.type !== "ForStatement" || !loop.test || !loop.update) ?? later[0];
}
