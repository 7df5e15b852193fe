import { Fault, type Location, loadCompiler, metered, payUpTo } from "@vecgrade/sandbox";
import { Node, Project, type SourceFile, SyntaxKind } from "ts-morph";
import type { SyntaxCheck } from "../course/definition.ts";
import { closure, declarationsOf, exportedAs, reachableFrom } from "./declarations.ts";

/** The ticks that one rule may take, and the steps that each character and each look at a name count for. */
const RULE_FUEL = 1000;
const CHARACTER_STEPS = 3000;
const NAME_STEPS = 1000;
let pay = payUpTo(RULE_FUEL);

interface Breach {
  message: string;
  location?: Location;
}

function holdsFunction(declaration: Node): boolean {
  if (Node.isFunctionLikeDeclaration(declaration) || Node.isFunctionExpression(declaration)) return true;
  const value = Node.isInitializerExpressionGetable(declaration) ? declaration.getInitializer() : undefined;
  // A call may wrap a function, as `memoize` does.
  return Node.isArrowFunction(value) || Node.isFunctionExpression(value) || Node.isCallExpression(value);
}

const isInType = (node: Node): boolean => node.getFirstAncestor(Node.isTypeNode) !== undefined;

/** The functions that a name calls or passes on. */
function functionsNamed(node: Node): Node[] {
  pay(NAME_STEPS);
  const declarations = declarationsOf(node);
  const parent = node.getParentOrThrow();
  const readsField =
    Node.isPropertyAccessExpression(parent) &&
    parent.getExpression() === node &&
    !["call", "apply", "bind"].includes(parent.getName());
  return readsField || declarations.includes(parent) ? [] : declarations.filter(holdsFunction);
}

const callable = new WeakMap<Node, Set<Node>>();

const isRecursiveUse = (node: Node): boolean =>
  functionsNamed(node).some((fn) => {
    if (!callable.has(fn)) callable.set(fn, closure([fn], functionsNamed));
    return callable.get(fn)?.has(node) && !isInType(node);
  });

/** The student's other file that a name's value comes from. The rule cannot be checked there. */
function otherFileOf(node: Node): string | undefined {
  if (Node.isExportDeclaration(node)) {
    return node.isModuleSpecifierRelative() && !node.isTypeOnly() ? node.getModuleSpecifierValue() : undefined;
  }
  if (Node.isCallExpression(node) && ["import", "require"].includes(node.getExpression().getText())) {
    return /^["'`](\..*).$/.exec(node.getArguments()[0]?.getText() ?? "")?.[1];
  }
  const [declaration] = declarationsOf(node);
  const imported = declaration?.getFirstAncestorByKind(SyntaxKind.ImportDeclaration);
  if (!imported?.isModuleSpecifierRelative() || node.getAncestors().includes(imported) || isInType(node))
    return undefined;
  return imported.getModuleSpecifierValue();
}

const isAssertion = (node: Node): boolean =>
  Node.isNonNullExpression(node) ||
  Node.isTypeAssertion(node) ||
  (Node.isAsExpression(node) && node.getTypeNode()?.getText() !== "const");

const RULES: Record<SyntaxCheck["forbid"], { what: string; matches(node: Node): boolean }> = {
  loops: { what: "a loop", matches: Node.isIterationStatement },
  any: { what: "the type `any`", matches: (node) => node.isKind(SyntaxKind.AnyKeyword) },
  recursion: { what: "recursion", matches: isRecursiveUse },
  assertions: { what: "a type assertion", matches: isAssertion },
};

let project: Project | undefined;

function parse(source: string): SourceFile {
  pay = payUpTo(RULE_FUEL);
  pay(source.length * CHARACTER_STEPS);
  // ts-morph takes only plain text, so the parse is first proved to end.
  const ts = loadCompiler();
  ts.createSourceFile("answer.ts", metered(source, pay), ts.ScriptTarget.Latest);
  project ??= new Project({ useInMemoryFileSystem: true, skipLoadingLibFiles: true });
  project.getSourceFile("answer.ts")?.forget();
  return project.createSourceFile("answer.ts", source);
}

function firstBreach(rule: SyntaxCheck, file: string, source: string): Breach | undefined {
  const parsed = parse(source);
  const roots = rule.in ? exportedAs(parsed, rule.in) : [parsed];
  if (!roots.length) return { message: `${rule.in} must be written and exported in this file.` };
  const { what, matches } = RULES[rule.forbid];
  const nodes = reachableFrom(parsed, roots);
  const broken = nodes.find((node) => matches(node));
  const breach = broken ?? nodes.find(otherFileOf);
  if (!breach) return undefined;
  const message = broken
    ? `${rule.in ?? "This file"} uses ${what}, which this exercise rules out.`
    : `This exercise rules out ${what}, and code in ${otherFileOf(breach)} cannot be checked for that. Move it into this file.`;
  return { message, location: { file, ...parsed.getLineAndColumnAtPos(breach.getStart()) } };
}

/** The first place where `source` breaks the rule. */
export function findBreach(rule: SyntaxCheck, file: string, source: string): Breach | undefined {
  try {
    return firstBreach(rule, file, source);
  } catch (error) {
    if (!(error instanceof RangeError || error instanceof Fault)) throw error;
    // Forgetting so deep a tree would overflow the stack again, on the next submission.
    project = undefined;
    return {
      message: "The file is too long, or nested too deeply, for this rule to be checked. The limit is about 90 KB.",
    };
  }
}
