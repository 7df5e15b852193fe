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

/** The checks that no seed changes, so that one run of each says all. */
export function unseededChecks({ definition, key, onHiddenData }: Exercise): Set<string> {
  const names = Object.entries(definition.checks).flatMap(([name, check]) => {
    const isFixed = isRunCheck(check)
      ? key.inputsForDiagnosis(name) === "graded"
      : "accepts" in check || "forbid" in check;
    return isFixed ? name : [];
  });
  const onBoth = onHiddenData && unseededChecks(onHiddenData);
  return new Set(names.filter((name) => onBoth?.has(name) ?? true));
}

const OTHER_SEEDS = ["verify-1", "verify-2", "verify-3", "verify-4"];
export const SEED_COUNT = OTHER_SEEDS.length + 1;

/** The course, loaded again under its own seed and then under each of the others. */
export const reseeded = (course: Course): Course[] =>
  [course.seed, ...OTHER_SEEDS].map((seed) => course.withSeed(seed));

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

/** `passed` is a run under another seed, which need not be repeated where the seed plays no part. */
async function runSolution(tested: TestedExercise, course: Course, passed?: SolutionRun): Promise<SolutionRun> {
  const trials = new Map(passed?.trials);
  const report = await gradeExercise(course, tested.id, asSubmission(tested.id, tested.sources), {
    reveal: true,
    knownToPass: passed && unseededChecks(tested.exercise),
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
export async function verifySolution(
  tested: TestedExercise,
  [again, ...others]: Course[],
): Promise<SolvedExercise | Finding[]> {
  const { course } = tested;
  const first = await runSolution(tested, course);
  // Running the same checks again shows state that they keep. Loading them again shows chance at their top level.
  const repeats = [await runSolution(tested, course), await runSolution(tested, again)];
  const unsteady = unsteadyChecks(first, repeats);
  if (unsteady.length > 0) return unsteady;

  const runs: SolutionRun[] = [];
  for (const other of [undefined, ...others]) {
    const run = other ? await runSolution(tested, other, first) : first;
    if (run.report.status !== "passed") return [{ kind: "solution-fails", seed: other?.seed, report: run.report }];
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
