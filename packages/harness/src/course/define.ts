// The functions that a course's files call.
import type { Lab } from "../check/lab.ts";
import type { Random } from "../check/random.ts";
import type {
  Check,
  CourseDefinition,
  ExerciseDefinition,
  RecordedDefinition,
  RunCheck,
  TestsCheck,
} from "./definition.ts";

/**
 * The default export of `grader/course.ts`.
 * @example
 * export default defineCourse({
 *   title: "Statistics",
 *   seed: "a secret of your own",
 *   library: [],
 *   units: [{ id: "averages", title: "Averages", exercises: ["mean"] }],
 * });
 */
export function defineCourse(course: CourseDefinition): CourseDefinition {
  return course;
}

/**
 * A check made with `publicCheck` or `hiddenCheck`. It is a function because only then does TypeScript wait for the
 * exercise's reference before it gives the subject a type.
 */
export type ShortCheck<Exports> = () => Check<Exports> & { hiddenPoints?: number };

/** How the name of a check that `andHidden` adds ends. */
export const ON_HIDDEN_INPUTS = ", on hidden inputs";

interface WrittenChecks<Exports> {
  /** By the name that students see. The public ones run first. */
  checks: Record<string, Check<NoInfer<Exports>> | ShortCheck<NoInfer<Exports>>>;
}
interface WrittenExercise<Exports> extends Omit<ExerciseDefinition<Exports>, "checks">, WrittenChecks<Exports> {}
interface WrittenRecording<Exports> extends Omit<RecordedDefinition<Exports>, "checks">, WrittenChecks<Exports> {}

/**
 * The default export of `grader/<id>.checks.ts`. Test it with `grade verify ID`.
 * @example
 * export default defineExercise({
 *   title: "The mean",
 *   reference: { mean },
 *   hints: ["Add the values up first."],
 *   checks: {
 *     "three values": publicCheck(1).run((s) => s.mean([1, 2, 6])),
 *     "any values": hiddenCheck(3).run((s, random) => s.mean([random.int(1, 9), random.decimal(-9, 9)])),
 *   },
 * });
 */
export function defineExercise<Exports>(exercise: WrittenExercise<Exports>): ExerciseDefinition<Exports>;
export function defineExercise<Exports>(exercise: WrittenRecording<Exports>): RecordedDefinition<Exports>;
export function defineExercise(exercise: { checks?: object }): object {
  if (!exercise?.checks) return exercise;
  const checks = Object.entries(exercise.checks).flatMap(([name, written]) => {
    // A function that takes a subject is no short check, and is left for validation to refuse.
    if (typeof written !== "function" || written.length > 0) return [[name, written]];
    const { hiddenPoints, ...check } = written();
    if (hiddenPoints === undefined || "recording" in exercise) return [[name, check]];
    return [
      [name, check],
      [name + ON_HIDDEN_INPUTS, { ...check, public: false, points: hiddenPoints }],
    ];
  });
  return { ...exercise, checks: Object.fromEntries(checks) };
}

type Run<Exports> = RunCheck<Exports>["run"];
export type RunOn<Exports, Input> = (subject: Exports, input: Input, random: Random, lab: Lab) => unknown;

/**
 * A check's `run` with one case for each input in a list.
 * @example
 * run: examples([[5], [1, 2, 6], [0, 0]], (s, values) => s.mean(values))
 */
export function examples<Exports, Input>(inputs: readonly Input[], run: RunOn<Exports, Input>): Run<Exports> {
  const runCase: Run<Exports> = (subject, random, lab) =>
    run(subject, inputs[random.case % inputs.length], random, lab);
  return Object.assign(runCase, { cases: inputs.length, isAsync: isAsync(run) });
}

/**
 * A check's `run` on an input that is drawn afresh for each case.
 * @example
 * const pair = (random: Random) => ({ low: random.int(1, 9), high: random.int(10, 99) });
 * run: drawn(pair, (s, { low, high }) => s.mean([low, high]))
 */
export function drawn<Exports, Input>(draw: (random: Random) => Input, run: RunOn<Exports, Input>): Run<Exports> {
  const runCase: Run<Exports> = (subject, random, lab) => run(subject, draw(random), random, lab);
  return Object.assign(runCase, { isAsync: isAsync(run) });
}

/** Whether a check's `run` is an `async` function, or is made from one. */
export const isAsync = (run: unknown): boolean =>
  typeof run === "function" && (Reflect.get(run, "isAsync") ?? run.constructor.name === "AsyncFunction");

export const needsOf = (check: Check): string[] => [check.needs ?? []].flat();

export const sizesOf = (check: Check): number[] | undefined => ("run" in check ? check.sizes : undefined);

export const versionsIn = (check: Check): object[] =>
  "passes" in check ? check.passes : "catches" in check ? check.catches : [];

export const isTestsCheck = (check: Check): check is TestsCheck =>
  "passes" in check || "catches" in check || "coverage" in check;

/** How many cases a check says that it has. */
export const casesOf = ({ cases, run }: RunCheck): number | undefined => cases ?? Reflect.get(run, "cases");
