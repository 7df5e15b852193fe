import type { Recording } from "../judge/answer-key.ts";
import type { Lab } from "../observe/lab.ts";
import type { Random } from "../observe/random.ts";

export interface CourseDefinition {
  title: string;
  /** Draws the inputs of hidden checks. It is as secret as the checks themselves. */
  seed: string;
  /** The modules that students may import. */
  library: string[];
  units: Unit[];
}

export interface Unit {
  id: string;
  title: string;
  exercises: string[];
}

/** Two numbers are equal when they differ by at most `absolute + relative × |expected|`. */
export interface Tolerance {
  relative?: number;
  absolute?: number;
}

interface CheckBase {
  points: number;
  /** Checks are hidden unless this is true. */
  public?: boolean;
  /** Earlier checks that must pass first. */
  needs?: string | string[];
  /** What the check does, in words for the student. Shown when it fails. */
  explain?: string;
}

export interface RunCheck<Exports = AnyExports> extends CheckBase {
  /** Calls the subject's exports, and returns what it observed. */
  run(subject: Exports, random: Random, lab: Lab): unknown;
  /** How many times to run it. The default is 8 if it uses `random`, and otherwise 1. */
  cases?: number;
  tolerance?: Tolerance;
  /** Lets a result have fields that the reference's lacks. */
  extraFields?: boolean;
  /** False makes the check all or nothing, with no share for a near miss. */
  partial?: boolean;
  /** The budget for each call. */
  fuel?: number;
  /** Replaces the comparison: the share of the points, from 0 to 1, that an observation earns. */
  credit?(actual: never, expected: never): number;
  /** False where the calls alone would not show the failure, so that no practice example is offered. */
  practice?: boolean;
}

export interface SyntaxCheck extends CheckBase {
  forbid: "loops" | "any" | "recursion" | "assertions";
  /** An exported function, with all that it uses in its file. The default is the whole file. */
  in?: string;
}

export type Check<Exports = AnyExports> = RunCheck<Exports> | SyntaxCheck;
export type AnyExports = Record<string, (...args: never[]) => unknown>;

/** Wrong versions of some exports. The rest come from the reference. */
export type Mistake<Exports = AnyExports> = {
  [Name in keyof Exports]?: Exports[Name] extends (...args: infer Args) => unknown ? (...args: Args) => unknown : never;
};

export type Curve = [step: number, loss: number][];

export interface ExerciseDefinition<Exports = AnyExports> {
  title: string;
  reference: Exports;
  /** From a nudge to nearly the answer. */
  hints: string[];
  checks: Record<string, Check<NoInfer<Exports>>>;
  /** By the sentence that the student reads. A list holds several forms of the one mistake. */
  mistakes?: Record<string, Mistake<NoInfer<Exports>> | Mistake<NoInfer<Exports>>[]>;
  /** The loss during training on a public input, drawn beside the reference's. */
  curve?(subject: NoInfer<Exports>): Curve;
  /** The fuel for one answer in all: its loading, and every call of every check. */
  totalFuel?: number;
  /** Mutants of the solution that are right answers too, each with the reason. */
  equivalent?: Record<string, string>;
}

/** An exercise as a handout holds it: public checks only, and observations in place of any implementation. */
export interface RecordedDefinition<Exports = AnyExports>
  extends Pick<ExerciseDefinition<Exports>, "title" | "hints" | "checks" | "curve"> {
  recording: Recording;
}

export function defineCourse(course: CourseDefinition): CourseDefinition {
  return course;
}

export function defineExercise<Exports>(exercise: ExerciseDefinition<Exports>): ExerciseDefinition<Exports>;
export function defineExercise<Exports>(exercise: RecordedDefinition<Exports>): RecordedDefinition<Exports>;
export function defineExercise(exercise: object): object {
  return exercise;
}

export const needsOf = (check: Check): string[] => [check.needs ?? []].flat();
