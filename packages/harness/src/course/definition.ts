// The shape of a course's files. Each schema is both the type that staff see in their editor and the rule that
// validate.ts applies. Only `import type` from here, or zod would be loaded by every run.
import * as z from "zod";
import type { Lab } from "../check/lab.ts";
import type { Curve, Recording } from "../check/observation.ts";
import type { Random } from "../check/random.ts";
import type { SuiteCheck } from "../suite/test-file.ts";
import {
  type AssignmentDefinition,
  assignmentSchema,
  type Described,
  hyphenated,
  type TermDefinition,
  termFields,
  text,
} from "./assignment-definition.ts";

const anyFunction = z.custom((value) => typeof value === "function", "expected a function");
const notOfKind = (kinds: RegExp, message: string): z.ZodType =>
  anyFunction.refine((value) => !kinds.test(Object(value).constructor.name), message);
const plainFunction = notOfKind(
  /Async|Generator/,
  "this must be an ordinary function, not an async one or a generator",
);
const byExport = z.record(text, z.unknown());

export const idSchema = hyphenated.refine(
  (id) => !/-\d+$/.test(id),
  "an id cannot end in a hyphen and a number, which is how uploads mark a copy",
);

const courseFields = {
  /** The heading of reports. */
  title: text,
  /** Draws the inputs of hidden checks. Keep it as secret as the checks. */
  seed: text,
  /** The modules that students may import, such as `["@vecgrade/linalg"]`. It may be empty. */
  library: z.array(text),
  /** The exercises in order, by id. Each has a `grader/<id>.checks.ts`. */
  units: z.array(z.strictObject({ id: idSchema, title: text, exercises: z.array(idSchema) })),
  /** Written by `grade handout`: each exercise's number in the whole course. */
  numbers: z.record(text, z.int()).optional(),
};
export const courseSchema = z.strictObject({
  ...courseFields,
  ...termFields,
  assignments: z.array(assignmentSchema).optional(),
});

export interface CourseDefinition extends Described<typeof courseFields>, TermDefinition {
  /** What is handed in and marked together, each with its deadline and policies. */
  assignments?: AssignmentDefinition[];
}
export type Unit = CourseDefinition["units"][number];

const toleranceSchema = z.strictObject({ relative: z.number().min(0), absolute: z.number().min(0) }).partial();

/** Two numbers are equal when they differ by at most `absolute + relative × |expected|`. */
export interface Tolerance extends z.infer<typeof toleranceSchema> {}

const checkFields = {
  /** What the check is worth. */
  points: z.number().min(0),
  /** A public check goes into handouts, and shows its inputs when it fails. Checks are hidden by default. */
  public: z.boolean().optional(),
  /** The name of an earlier check, or a list. Until each passes or is a near miss, this one earns 0. */
  needs: z.union([text, z.array(text)]).optional(),
  /** A sentence for the student, added to the message when the result is wrong. */
  explain: text.optional(),
};

const runCheckFields = {
  /** How many times to run it. The default is one for each of its `examples`, or 8 if it uses `random`, or else 1. */
  cases: z.int().min(1).max(1000).optional(),
  /** The default is `{ relative: 1e-9, absolute: 1e-9 }`. */
  tolerance: toleranceSchema.optional(),
  /** Lets a result have fields that the reference's lacks. */
  extraFields: z.boolean().optional(),
  /** Lets the subject change its arguments. The check sees each change, and can return the argument to compare it. */
  changesArguments: z.boolean().optional(),
  /** False makes the check all or nothing, with no share for a near miss. */
  partial: z.boolean().optional(),
  /** The budget for each call, in ticks of about 10,000 calls and loop turns. The default follows the solution's cost. */
  fuel: z.int().min(1).optional(),
  /** A small and a large n, one for each case. The check then also judges how the cost grows between them. */
  sizes: z
    .tuple([z.int().min(1), z.int()])
    .refine(([small, large]) => large >= 2 * small, "the second size must be at least twice the first")
    .optional(),
  /** False offers no practice example, for when the calls alone would not show the failure. */
  practice: z.boolean().optional(),
};
export const runCheckSchema = z.strictObject({
  ...checkFields,
  ...runCheckFields,
  run: notOfKind(/Generator/, "this cannot be a generator: return what it would yield"),
  credit: plainFunction.optional(),
});

/**
 * A check that runs on the reference and on the student's code. It passes if it observes the same on both.
 * @example
 * "three houses": { public: true, points: 1, run: (s) => s.mean([1, 2, 6]) }
 */
export interface RunCheck<Exports = AnyExports> extends Described<typeof checkFields & typeof runCheckFields> {
  /** Calls the subject's exports, and returns what it observed. It holds no expected value, and may be `async`. */
  run(subject: Exports, random: Random, lab: Lab): unknown;
  /**
   * Replaces the comparison: the share of the points, from 0 to 1, that an observation earns.
   * @example
   * credit: (actual: number, expected: number) => expected / actual
   */
  credit?(actual: never, expected: never): number;
}

const syntaxCheckFields = {
  /** What the code must not use. */
  forbid: z.enum(["loops", "any", "recursion", "assertions"]),
  /** An exported function, with all that it uses in its file. The default is the whole file. */
  in: text.optional(),
};
export const syntaxCheckSchema = z.strictObject({ ...checkFields, ...syntaxCheckFields });

/**
 * A rule about how the code is written, for what its behaviour cannot show.
 * @example
 * "no loops": { points: 1, forbid: "loops", in: "mean", needs: "three houses" }
 */
export interface SyntaxCheck extends Described<typeof checkFields & typeof syntaxCheckFields> {}

const pieces = z.union([text, z.array(text).min(1)], "expected code, or a list with some");
const typeCheckFields = {
  /** Code that goes before each piece, such as the import of the answer from `./<id>`. */
  setUp: text.optional(),
  /** Code that must compile. Each piece of a list is compiled apart from the others. */
  accepts: pieces,
  /** Code that must be a type error. */
  rejects: pieces.optional(),
};
export const typeCheckSchema = z.strictObject({ ...checkFields, ...typeCheckFields });

export interface TypeCases extends Described<typeof typeCheckFields> {}
/** Code that must compile against the answer, and code that must not. */
export interface TypeCheck extends Described<typeof checkFields>, TypeCases {}

export const testsCheckSchemas = {
  passes: z.strictObject({ ...checkFields, passes: z.array(z.record(text, anyFunction)) }),
  catches: z.strictObject({ ...checkFields, catches: z.array(z.record(text, anyFunction)).min(1) }),
  coverage: z.strictObject({ ...checkFields, coverage: z.number().positive().max(1) }),
};

/** A check of the tests that a student writes. A version replaces some functions of the tested module. */
export type TestsCheck<Exports = AnyExports> = Described<typeof checkFields> &
  ({ passes: Mistake<Exports>[] } | { catches: Mistake<Exports>[] } | { coverage: number });

export type Check<Exports = AnyExports> =
  RunCheck<Exports> | SyntaxCheck | TypeCheck | TestsCheck<Exports> | SuiteCheck;
export type AnyExports = Record<string, (...args: never[]) => unknown>;

/** Wrong versions of some exports. The rest come from the reference. */
export type Mistake<Exports = AnyExports> = {
  [Name in keyof Exports]?: Exports[Name] extends (...args: infer Args) => unknown
    ? (...args: Args) => unknown
    : Exports[Name] extends abstract new (
          ...args: infer Args
        ) => unknown
      ? abstract new (
          ...args: Args
        ) => unknown
      : unknown;
};

const shownFields = {
  /** Shown beside the id. */
  title: text,
  /** From a nudge to nearly the answer. `grade hint` shows them in order. */
  hints: z.array(text),
  /** False keeps the engine's repair of a student's code out of `grade hint`, and out of their JSON report. */
  repairHint: z.boolean().optional(),
};
const staffFields = {
  /** Makes the answer a file of tests. This is the module that they test, which is given beside it. */
  tested: z
    .string()
    .regex(/^[\w.-]+\.ts$/, 'expected the name of a file beside the answer, such as "mean.ts"')
    .optional(),
  /** The fuel for one answer in all: its loading, and every call of every check. */
  totalFuel: z.int().min(1).optional(),
  /** Mutants of the solution that are right answers too, each with the reason. `grade verify` names them. */
  equivalent: z.record(text, text).optional(),
  /** The sentences of mistakes that are meant to pass every public check, each with the reason. */
  hiddenOnly: z.record(text, text).optional(),
};
const anyExercise = z.strictObject({
  ...shownFields,
  checks: z.record(text, z.looseObject({})),
  curve: plainFunction.optional(),
});
export const recordedSchema = anyExercise.extend({ recording: z.looseObject({}) });
export const exerciseSchema = anyExercise.extend({
  ...staffFields,
  reference: byExport,
  mistakes: z.record(text, z.union([byExport, z.array(byExport)], "expected { exportName: function }")).optional(),
});

interface AnyExercise<Exports> extends Described<typeof shownFields> {
  /** By the name that students see. The public ones run first. */
  checks: Record<string, Check<NoInfer<Exports>>>;
  /** `[step, loss]` pairs from a public input, which reports draw beside the reference's. */
  curve?(subject: NoInfer<Exports>): Curve;
}

export interface ExerciseDefinition<Exports = AnyExports> extends AnyExercise<Exports>, Described<typeof staffFields> {
  /** A right version of each graded export. It gives each check's subject its type. */
  reference: Exports;
  /**
   * Wrong versions, by the sentence that the student reads. A list holds several forms of one mistake.
   * @example
   * mistakes: { "This is the sum. Divide it by the length.": { mean: (v) => mean(v) * v.length } }
   */
  mistakes?: Record<string, Mistake<NoInfer<Exports>> | Mistake<NoInfer<Exports>>[]>;
}

/** An exercise as a handout holds it: public checks only, and observations in place of any implementation. */
export interface RecordedDefinition<Exports = AnyExports> extends AnyExercise<Exports> {
  recording: Recording;
}
