// Finds checks whose results depend on rounding, by Kahan's test: run the solution again with every inexact operation
// rounded up, and again with every one rounded down. The solution agrees with the reference, so if it is unstable,
// the expected values are noise, and an accurate answer would be marked wrong.
import { realpathSync } from "node:fs";
import {
  type Course,
  compare,
  evaluate,
  gradeChecks,
  interceptable,
  layout,
  nativeHooks,
  type Trial,
} from "@vecgrade/harness";
import { build, type Plugin, transformSync } from "esbuild";
import { ts } from "ts-morph";
import { pathFrom } from "../files.ts";
import { freshProgram, withoutTests } from "../in-node.ts";
import type { Finding } from "./findings.ts";
import { isRunCheck, type SolvedExercise, unseededChecks } from "./solution.ts";

type Operator = "+" | "-" | "*" | "/";

const ARITHMETIC = "vecgrade:arithmetic";

/** The exact a·b minus its rounded value, by Dekker's splitting. */
function productError(a: number, b: number): number {
  const high = (x: number): number => 134217729 * x - (134217729 * x - x);
  const [a1, b1] = [high(a), high(b)];
  return a1 * b1 - a * b + a1 * (b - b1) + (a - a1) * b1 + (a - a1) * (b - b1);
}

/** The exact a + b minus its rounded value. */
const sumError = (a: number, b: number): number => (Math.abs(a) > Math.abs(b) ? b - (a + b - a) : a - (a + b - b));

/** Each operation, and a number with the sign of what its rounding left out. */
const OPERATIONS: Record<Operator, [result: (a: number, b: number) => number, lost: (a: number, b: number) => number]> =
  {
    "+": [(a, b) => a + b, sumError],
    "-": [(a, b) => a - b, (a, b) => sumError(a, -b)],
    "*": [(a, b) => a * b, productError],
    "/": [(a, b) => a / b, (a, b) => (a - (a / b) * b - productError(a / b, b)) * Math.sign(b)],
  };

/** Arithmetic that rounds towards +∞ if `direction` is 1, and towards −∞ if it is −1. */
export const directed =
  (direction: number) =>
  (operator: Operator, a: number, b: number): number => {
    const [resultOf, lost] = OPERATIONS[operator];
    const result = resultOf(a, b);
    const roundedAway = typeof a === "number" && typeof b === "number" && direction * lost(a, b) > 0;
    // This is just over half the gap to the next number, so the sum rounds to that number.
    return roundedAway ? result + direction * Math.abs(result) * (2 ** -53 + 2 ** -105) : result;
  };

const hasEffect = (node: ts.Node): boolean =>
  ts.isCallExpression(node) ||
  ts.isPostfixUnaryExpression(node) ||
  ts.isPrefixUnaryExpression(node) ||
  (ts.isBinaryExpression(node) && ts.tokenToString(node.operatorToken.kind)?.endsWith("=")) ||
  !!ts.forEachChild(node, hasEffect);

/** A module as CommonJS, with its arithmetic going through a function that it requires. */
function instrumented(source: string): string {
  const { factory } = ts;
  const rewrite: ts.TransformerFactory<ts.SourceFile> = (context) => (file) => {
    function visit(original: ts.Node): ts.Node {
      const node = ts.visitEachChild(original, visit, context);
      if (!ts.isBinaryExpression(node)) return node;
      const [, operator, assigns] = /^([-+*/])(=?)$/.exec(ts.tokenToString(node.operatorToken.kind) ?? "") ?? [];
      if (!operator || (assigns && hasEffect((original as ts.BinaryExpression).left))) return node;
      const args = [factory.createStringLiteral(operator), node.left, node.right];
      const call = factory.createCallExpression(factory.createIdentifier("__operate"), [], args);
      return assigns ? factory.createAssignment(node.left, call) : call;
    }
    return visit(file) as ts.SourceFile;
  };
  const { code } = transformSync(source, { loader: "ts", format: "cjs", target: "node20" });
  const compilerOptions = { target: ts.ScriptTarget.ESNext };
  const { outputText } = ts.transpileModule(code, { compilerOptions, transformers: { before: [rewrite] } });
  return `"use strict"; const __operate = require("${ARITHMETIC}");${outputText}`;
}

/** The solution as one such module. Given files and data keep their own arithmetic. */
async function instrumentedSolution({ id, course, exercise, sources }: SolvedExercise): Promise<string> {
  const root = realpathSync.native(course.root);
  const setup: Plugin["setup"] = (bundler) => {
    bundler.onResolve({ filter: /^[^.]/ }, () => ({ external: true }));
    bundler.onLoad({ filter: /./ }, ({ path, suffix }) => {
      const file = pathFrom(root, path);
      if (file in exercise.given) return { contents: exercise.given[file], loader: suffix ? "text" : "default" };
      return file in sources ? { contents: instrumented(sources[file]) } : undefined;
    });
  };
  const { outputFiles } = await build({
    entryPoints: [`./${layout.solution(id)}`],
    absWorkingDir: root,
    bundle: true,
    write: false,
    format: "cjs",
    platform: "node",
    logLevel: "silent",
    plugins: [{ name: "instrumented", setup }],
  });
  return outputFiles[0].text;
}

type Modules = Record<string, object>;

const directedModules = new WeakMap<Course["library"], Modules[]>();

/** What the solution may require, rounding up and then rounding down. A course's exercises share these. */
function modulesOf({ library }: Course): Modules[] {
  const known = directedModules.get(library);
  if (known) return known;
  const codes = Object.entries(library).map(([name, code]) => [name, instrumented(code)]);
  const both = [1, -1].map((direction) => {
    const provided = { [ARITHMETIC]: directed(direction) };
    const modules = codes.map(([name, code]) => [name, interceptable(evaluate(code, name, provided), nativeHooks)]);
    return { ...provided, ...Object.fromEntries(modules) };
  });
  directedModules.set(library, both);
  return both;
}

export async function roundingFindings(tested: SolvedExercise): Promise<Finding[]> {
  const { id, course, definition, runs } = tested;
  if (!Object.values(definition.checks).some(isRunCheck)) return [];
  const solution = await instrumentedSolution(tested);
  const findings = new Map<string, Finding>();

  function onTrial(name: string, { cases }: Trial): void {
    const check = definition.checks[name];
    if (!isRunCheck(check) || check.credit || findings.has(name)) return;
    for (const { observation, expected: whole } of cases) {
      const { outcome } = observation;
      const { actual, expected } = ("value" in outcome && compare(outcome.value, whole, check).difference) || {};
      // A whole number that moves by a step is a floor or a count at its edge, and not a loss of digits.
      if (typeof actual !== "number" || typeof expected !== "number" || Math.abs(actual - expected) === 1) continue;
      findings.set(name, { kind: "unstable", check: name, expected, actual });
    }
  }

  const unseeded = unseededChecks(tested.exercise);
  for (const modules of modulesOf(course)) {
    const program = freshProgram(() => evaluate(solution, "the solution", modules));
    for (const run of runs) {
      const knownToPass = run === runs[0] ? undefined : unseeded;
      await gradeChecks(withoutTests(await run.course.exercise(id)), { program }, { onTrial, knownToPass });
    }
  }
  return [...findings.values()];
}
