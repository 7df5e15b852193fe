import { type Course, type ExerciseReport, show, type Trial } from "@vecgrade/harness";
import type { Finding } from "./finding.ts";
import { gradeText, type Subject } from "./subject.ts";

const OTHER_SEEDS = ["verify-1", "verify-2", "verify-3", "verify-4"];
export const SEED_COUNT = OTHER_SEEDS.length + 1;

export interface SolutionRun {
  /** The course under this run's seed. */
  course: Course;
  report: ExerciseReport;
  trials: Map<string, Trial>;
}

async function runSolution({ id, solution }: Subject, course: Course): Promise<SolutionRun> {
  const trials = new Map<string, Trial>();
  const report = await gradeText(course, id, solution, {
    reveal: true,
    onTrial: (name, trial) => trials.set(name, trial),
  });
  return { course, report, trials };
}

const transcriptOf = ({ cases }: Trial): string =>
  show(cases.map(({ observation, expected }) => [observation.calls, observation.outcome, expected]));

function unsteadyChecks(first: SolutionRun, repeats: SolutionRun[]): Finding[] {
  return [...first.trials].flatMap(([check, trial]) => {
    const again = repeats.flatMap(({ trials }) => trials.get(check) ?? []);
    return again.some((other) => transcriptOf(other) !== transcriptOf(trial))
      ? { kind: "not-deterministic", check }
      : [];
  });
}

/** Grades the solution under several seeds. With any finding here, the other rules would only repeat it. */
export async function verifySolution(subject: Subject): Promise<{ findings: Finding[]; runs: SolutionRun[] }> {
  const { course } = subject;
  const first = await runSolution(subject, course);
  // Running the same checks again shows state that they keep. Loading them again shows chance at their top level.
  const repeats = [await runSolution(subject, course), await runSolution(subject, course.withSeed(course.seed))];
  const unsteady = unsteadyChecks(first, repeats);
  if (unsteady.length > 0) return { findings: unsteady, runs: [] };

  const runs: SolutionRun[] = [];
  for (const seed of [undefined, ...OTHER_SEEDS]) {
    const run = seed ? await runSolution(subject, course.withSeed(seed)) : first;
    if (run.report.status !== "passed")
      return { findings: [{ kind: "solution-fails", seed, report: run.report }], runs };
    runs.push(run);
  }
  return { findings: [], runs };
}

export const trialsOf = (runs: SolutionRun[], check: string): Trial[] =>
  runs.flatMap(({ trials }) => trials.get(check) ?? []);

/** The most fuel that the solution used in any one call of a check. */
export const fuelUsed = (runs: SolutionRun[], check: string): number =>
  Math.max(0, ...trialsOf(runs, check).map(({ fuel }) => fuel.peak));

/** The most fuel that the solution used in all its checks together. */
export const totalFuelUsed = (runs: SolutionRun[]): number =>
  Math.max(...runs.map(({ trials }) => [...trials.values()].reduce((sum, { fuel }) => sum + fuel.used, 0)));
