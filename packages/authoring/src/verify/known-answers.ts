// Grades the answers whose verdicts are known: the stub, the labelled samples and the mutants.

import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import {
  Allowance,
  type Exercise,
  Fault,
  gradeChecks,
  type Location,
  layout,
  messageOf,
  readSubmission,
} from "@vecgrade/harness";
import { readText } from "../files.ts";
import type { Finding, RuleFindings } from "./findings.ts";
import { type Mutant, mutantsOf } from "./mutants.ts";
import {
  canStopEarly,
  fuelUsed,
  gradeText,
  hasFullMarks,
  isRunCheck,
  type SolvedExercise,
  type TestedExercise,
} from "./solution.ts";

export interface TypeChecker {
  check(files: Record<string, string>, entry: string): { location: Location; message: string }[];
}

export async function verifyStub(
  { id, course, exercise, definition }: TestedExercise,
  types: TypeChecker,
): Promise<Finding[]> {
  const files = { [layout.answer(id)]: exercise.stub };
  if (definition.tested) {
    const tested = posix.join(posix.dirname(layout.answer(id)), definition.tested);
    files[tested] = readText(course.root, tested) ?? "";
  }
  const findings = types
    .check(files, layout.answer(id))
    .map(({ location, message }): Finding => ({ kind: "stub-type-error", line: location.line, message }));
  // An untouched stub is never run, so this is the stub after an edit that changes nothing.
  const { checks } = await gradeText(course, id, `${exercise.stub}\n// Edited.\n`);
  const earning = checks.filter(({ score }) => score > 0);
  return earning.length > 0 ? [...findings, { kind: "stub-scores", checks: earning }] : findings;
}

async function verifySample(tested: TestedExercise, path: string, text: string): Promise<Finding[]> {
  const { id, course, definition } = tested;
  const file = `${layout.samples(id)}/${path}`;
  const isRight = path.startsWith("right/");
  if (!isRight && !path.startsWith("wrong/")) return [{ kind: "sample-unlabelled", file }];

  const options = isRight ? { reveal: true } : { verdictOnly: canStopEarly(definition) };
  const report = await gradeText(course, id, text, options);
  if (report.status === "grader-error") return [{ kind: "sample-crashes", file, message: report.message ?? "" }];
  if (isRight) return report.status === "passed" ? [] : [{ kind: "right-sample-fails", file, report }];
  return report.score < report.maxScore ? [] : [{ kind: "wrong-sample-passes", file }];
}

/** The answers that staff keep in right/ and wrong/ must get those verdicts. */
export async function verifySamples(tested: TestedExercise): Promise<RuleFindings> {
  const folder = join(tested.course.root, layout.samples(tested.id));
  const files = existsSync(folder) ? (await readSubmission(folder)).files : {};
  const paths = Object.keys(files).sort();
  const findings: Finding[] = [];
  for (const path of paths) findings.push(...(await verifySample(tested, path, files[path])));
  return { tried: paths.length, findings };
}

/** One small change does not make code this much slower unless it makes it endless. */
const SLOWDOWN = 20;
const LEAST_FUEL = 3;
const MUTANT_LOAD_FUEL = 200;

/** The exercise with budgets to suit its solution, so that an endless mutant is stopped in milliseconds. */
function withTightBudgets({ exercise, definition, runs }: SolvedExercise): Exercise {
  const checks = Object.entries(definition.checks).map(([name, check]) => {
    if (!isRunCheck(check)) return [name, check];
    const enough = Math.ceil(SLOWDOWN * fuelUsed(runs, name)) + LEAST_FUEL;
    return [name, { ...check, fuel: Math.min(exercise.key.fuel(name), enough) }];
  });
  return { ...exercise, definition: { ...definition, checks: Object.fromEntries(checks) } };
}

async function survives({ id, course, exercise, definition }: TestedExercise, mutant: Mutant): Promise<boolean> {
  try {
    const files = { [`${id}.ts`]: mutant.source };
    const program = await (await course.sandbox()).load({ files }, `${id}.ts`, new Allowance(MUTANT_LOAD_FUEL));
    const reports = await gradeChecks(exercise, { program }, { verdictOnly: canStopEarly(definition) });
    return hasFullMarks(reports);
  } catch (error) {
    if (error instanceof Fault) return false;
    throw error;
  }
}

/** Each mutant must lose marks in the sandbox, unless staff have said why it is a right answer too. */
export async function verifyMutants(tested: SolvedExercise): Promise<RuleFindings> {
  const { id, solution, definition } = tested;
  // A change to one test says nothing of the checks. The faulty versions are the mutants there.
  const mutants = definition.tested ? [] : mutantsOf(layout.solution(id), solution, Object.keys(definition.reference));
  const tight = { ...tested, exercise: withTightBudgets(tested) };
  const equivalent = new Set(Object.keys(definition.equivalent ?? {}));
  const findings: Finding[] = [];
  for (const mutant of mutants) {
    const isEquivalent = equivalent.delete(mutant.name);
    try {
      const survived = await survives(tight, mutant);
      if (survived && !isEquivalent) findings.push({ kind: "mutant-survives", mutant });
      if (!survived && isEquivalent) findings.push({ kind: "equivalent-fails", name: mutant.name });
    } catch (error) {
      findings.push({ kind: "mutant-crashes", mutant, message: messageOf(error) });
    }
  }
  for (const name of equivalent) findings.push({ kind: "equivalent-unknown", name });
  return { tried: mutants.length, findings };
}
