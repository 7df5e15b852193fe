import {
  type Check,
  type CheckReport,
  type Course,
  CourseError,
  type Exercise,
  type ExerciseDefinition,
  type ExerciseReport,
  gradeExercise,
  layout,
  type RunCheck,
  show,
  solutionFiles,
  sourcesFor,
  type Trial,
} from "@vecgrade/harness";
import type { Loader } from "@vecgrade/harness/edits";
import { asSubmission, readSolution } from "../solution-files.ts";
import type { Finding } from "./findings.ts";

/** The exercise being verified. */
export interface TestedExercise {
  id: string;
  course: Course;
  exercise: Exercise;
  definition: ExerciseDefinition;
  /** The files that stand for those which the student writes, the main one first. */
  ownFiles: string[];
  /** The text of those and of all the source that they import, by its path in the course. */
  sources: Record<string, string>;
}

export async function openForTesting(course: Course, id: string): Promise<TestedExercise> {
  const exercise = await course.exercise(id);
  const { definition } = exercise;
  if ("recording" in definition) {
    throw new CourseError(`${layout.checks(id)} comes from a handout. Verify the full course instead.`);
  }
  const ownFiles = solutionFiles(course.root, id).map(([file]) => file);
  return { id, course, exercise, definition, ownFiles, sources: readSolution(course, id) };
}

/** The solution with `exercise`'s data and any `changed` files, ready to load. */
export async function solutionLoader(
  tested: TestedExercise,
  exercise: Exercise,
  changed?: Record<string, string>,
): Promise<Loader> {
  const entry = layout.solution(tested.id);
  const sources = sourcesFor(asSubmission(tested.id, { ...tested.sources, ...changed }), exercise, entry);
  return { sandbox: await tested.course.sandbox(), sources, entry };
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

async function runSolution(tested: TestedExercise, course: Course): Promise<SolutionRun> {
  const trials = new Map<string, Trial>();
  const report = await gradeExercise(course, tested.id, asSubmission(tested.id, tested.sources), {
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
