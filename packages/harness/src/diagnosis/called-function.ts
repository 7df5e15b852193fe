// The student's function that a failing case called, and how its results relate to its arguments.
import type { Program, SyntaxNode } from "@vecgrade/sandbox";
import { type Binding, type Code, type FunctionNode, isFunction, type Range } from "@vecgrade/sandbox/edits";
import type { Case } from "../check/trial.ts";
import { type CheckedCases, misreadArgument } from "./misread-arguments.ts";
import { calledName, finished, type OpenCheck } from "./open-checks.ts";
import { type Relation, relationOfResults, showsResult } from "./relations.ts";

export interface CalledFunction {
  code: Code;
  node: FunctionNode;
  name: string;
}

const CALLS_SEARCHED = 10;

/** The function or method that a case called last. */
export function calledIn(files: Code[], { observation }: Case): CalledFunction | undefined {
  for (const { callee } of observation.calls.slice(-CALLS_SEARCHED).reverse()) {
    const name = calledName(callee);
    for (const code of files) {
      const node = code.tree.nodes.find((node) => isFunction(node) && code.nameOf(node) === name);
      if (node) return { code, node: node as FunctionNode, name };
    }
  }
}

/** A parameter that is taken apart has no name. */
const parametersOf = ({ node }: CalledFunction): string[] =>
  node.params.map((param, i) => Reflect.get(Reflect.get(param, "left") ?? param, "name") ?? `argument ${i + 1}`);

/** The first parameter that is given a value in every case, and is never read. */
function unusedParameter({ code, node, name }: CalledFunction, cases: Case[]): SyntaxNode | undefined {
  if (/\barguments\b/.test(code.textOf(node))) return undefined;
  const calls = cases.flatMap(({ observation }) => observation.calls.filter(({ callee }) => callee === name));
  if (calls.length === 0) return undefined;
  const unused = code.declaredBy(node).filter((id) => code.readsOf(code.bindingOf(id) as Binding).length === 0);
  const isPassed = (id: SyntaxNode): boolean =>
    calls.every(({ args }) => node.params.findIndex(({ end }) => id.end <= end) < args.length);
  return unused.find((id) => !id.name.startsWith("_") && isPassed(id));
}

/** What holds in one check may hold only for its numbers, so a relation must hold in each that calls the same. */
async function checksLike(open: OpenCheck, suite: OpenCheck[], program: Program): Promise<CheckedCases[]> {
  const checks: CheckedCases[] = [];
  for (const other of new Set([open, ...suite.filter(({ called }) => `${called}` === `${open.called}`)])) {
    const cases = finished(await other.baseline(program));
    if (other === open || cases.every(showsResult)) checks.push({ open: other, cases });
  }
  return checks;
}

/** A finding that takes no run. */
export function neverUsed(called: CalledFunction, cases: Case[]): (Relation & { location: Range }) | undefined {
  const unused = unusedParameter(called, cases);
  if (!unused) return undefined;
  const sentence = `${called.name} never uses its parameter \`${called.code.textOf(unused)}\`.`;
  return { kind: "unused-parameter", sentence, location: called.code.rangeOf(unused) };
}

export async function findRelation(
  called: CalledFunction,
  open: OpenCheck,
  suite: OpenCheck[],
  program: Program,
): Promise<(Relation & { location?: Range }) | undefined> {
  const parameters = parametersOf(called);
  const checks = await checksLike(open, suite, program);
  const [own, all] = [checks[0].cases, checks.flatMap(({ cases }) => cases)];
  if (own.length === 0) return undefined;
  const isCalledAlone = all.every(({ observation }) => observation.calls.every(({ callee }) => callee === called.name));
  const relation =
    (own.every(showsResult) ? relationOfResults(all, "run" in open.check ? open.check : {}, parameters) : undefined) ??
    (isCalledAlone && "run" in open.check ? await misreadArgument(checks, program, parameters) : undefined);
  return relation ?? neverUsed(called, own);
}
