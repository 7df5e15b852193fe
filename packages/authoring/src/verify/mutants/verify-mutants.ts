import { Allowance, CALL_FUEL, type Exercise, Fault, gradeChecks, layout, messageOf } from "@vecgrade/harness";
import type { Finding, Tally } from "../finding.ts";
import { fuelUsed, type SolutionRun } from "../solution.ts";
import { canStopEarly, hasFullMarks, isRunCheck, type Subject } from "../subject.ts";
import { type Mutant, mutantsOf } from "./mutants.ts";

/** One small change does not make code this much slower unless it makes it endless. */
const SLOWDOWN = 20;
const LEAST_FUEL = 3;
const LOAD_FUEL = 200;

/** The exercise with budgets to suit its solution, so that an endless mutant is stopped in milliseconds. */
function withTightBudgets({ exercise, definition }: Subject, runs: SolutionRun[]): Exercise {
  const checks = Object.entries(definition.checks).map(([name, check]) => {
    if (!isRunCheck(check)) return [name, check];
    return [
      name,
      { ...check, fuel: Math.min(check.fuel ?? CALL_FUEL, Math.ceil(SLOWDOWN * fuelUsed(runs, name)) + LEAST_FUEL) },
    ];
  });
  return { ...exercise, definition: { ...definition, checks: Object.fromEntries(checks) } };
}

async function survives({ id, course, definition }: Subject, exercise: Exercise, mutant: Mutant): Promise<boolean> {
  try {
    const files = { [`${id}.ts`]: mutant.source };
    const program = await (await course.sandbox()).load({ files }, `${id}.ts`, new Allowance(LOAD_FUEL));
    const reports = await gradeChecks(exercise, { program }, { verdictOnly: canStopEarly(definition) });
    return hasFullMarks(reports);
  } catch (error) {
    if (error instanceof Fault) return false;
    throw error;
  }
}

/** Each mutant must lose marks in the sandbox, unless staff have said why it is a right answer too. */
export async function verifyMutants(subject: Subject, runs: SolutionRun[]): Promise<Tally> {
  const { id, solution, definition } = subject;
  const mutants = mutantsOf(layout.solution(id), solution, Object.keys(definition.reference));
  const exercise = withTightBudgets(subject, runs);
  const equivalent = new Set(Object.keys(definition.equivalent ?? {}));
  const findings: Finding[] = [];
  for (const mutant of mutants) {
    const isEquivalent = equivalent.delete(mutant.name);
    try {
      const survived = await survives(subject, exercise, mutant);
      if (survived && !isEquivalent) findings.push({ kind: "mutant-survives", mutant });
      if (!survived && isEquivalent) findings.push({ kind: "equivalent-fails", name: mutant.name });
    } catch (error) {
      findings.push({ kind: "mutant-crashes", mutant, message: messageOf(error) });
    }
  }
  for (const name of equivalent) findings.push({ kind: "equivalent-unknown", name });
  return { tried: mutants.length, findings };
}
