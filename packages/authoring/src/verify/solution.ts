import {
  type Check,
  type CheckReport,
  type Course,
  CourseError,
  type Exercise,
  type ExerciseDefinition,
  type ExerciseReport,
  type GradeOptions,
  gradeExercise,
  layout,
  type RunCheck,
  show,
  type Trial,
} from "@vecgrade/harness";
import { readText } from "../files.ts";
import type { Finding } from "./findings.ts";

/** The exercise being verified. */
export interface TestedExercise {
  id: string;
  course: Course;
  exercise: Exercise;
  definition: ExerciseDefinition;
  solution: string;
}

export async function openForTesting(course: Course, id: string): Promise<TestedExercise> {
  const exercise = await course.exercise(id);
  const { definition } = exercise;
  if ("recording" in definition) {
    throw new CourseError(`${layout.checks(id)} comes from a handout. Verify the full course instead.`);
  }
  const solution = readText(course.root, layout.solution(id));
  if (solution === undefined) throw new CourseError(`${layout.solution(id)} is missing. Write the model answer there.`);
  return { id, course, exercise, definition, solution };
}

/** Grades one file, just as if a student had handed it in. */
export function gradeText(course: Course, id: string, text: string, options?: GradeOptions): Promise<ExerciseReport> {
  return gradeExercise(course, id, { files: { [`${id}.ts`]: text }, unreadable: {} }, options);
}

export const isRunCheck = (check: Check): check is RunCheck => "run" in check;

/** Whether stopping at the first failure tells if marks are lost. It does not when a check is worth nothing. */
export const canStopEarly = ({ checks }: ExerciseDefinition): boolean =>
  Object.values(checks).every((check) => check.points > 0);

export const hasFullMarks = (checks: CheckReport[]): boolean =>
  checks.every(({ score, maxScore }) => score === maxScore);

const OTHER_SEEDS = ["verify-1", "verify-2", "verify-3", "verify-4"];
export const SEED_COUNT = OTHER_SEEDS.length + 1;

export interface SolutionRun {
  /** The course under this run's seed. */
  course: Course;
  report: ExerciseReport;
  trials: Map<string, Trial>;
}

/** An exercise whose solution passes, so that the other rules have something to stand on. */
export interface SolvedExercise extends TestedExercise {
  runs: SolutionRun[];
}

async function runSolution({ id, solution }: TestedExercise, course: Course): Promise<SolutionRun> {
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
  return [...first.trials]
    .filter(([check, trial]) => trialsOf(repeats, check).some((other) => transcriptOf(other) !== transcriptOf(trial)))
    .map(([check]) => ({ kind: "not-deterministic", check }));
}

/** Grades the solution under several seeds. With any finding here, the other rules would only repeat it. */
export async function verifySolution(tested: TestedExercise): Promise<SolvedExercise | Finding[]> {
  const { course } = tested;
  const first = await runSolution(tested, course);
  // Running the same checks again shows state that they keep. Loading them again shows chance at their top level.
  const repeats = [await runSolution(tested, course), await runSolution(tested, course.withSeed(course.seed))];
  const unsteady = unsteadyChecks(first, repeats);
  if (unsteady.length > 0) return unsteady;

  const runs: SolutionRun[] = [];
  for (const seed of [undefined, ...OTHER_SEEDS]) {
    const run = seed ? await runSolution(tested, course.withSeed(seed)) : first;
    if (run.report.status !== "passed") return [{ kind: "solution-fails", seed, report: run.report }];
    runs.push(run);
  }
  return { ...tested, runs };
}

export const trialsOf = (runs: SolutionRun[], check: string): Trial[] =>
  runs.flatMap(({ trials }) => trials.get(check) ?? []);

/** The most fuel that the solution used in any one call of a check. */
export const fuelUsed = (runs: SolutionRun[], check: string): number =>
  Math.max(0, ...trialsOf(runs, check).map(({ fuel }) => fuel.peak));

/** The most fuel that the solution used in all its checks together. */
export const totalFuelUsed = (runs: SolutionRun[]): number =>
  Math.max(...runs.map(({ trials }) => [...trials.values()].reduce((sum, { fuel }) => sum + fuel.used, 0)));
