import * as z from "zod";
import { CourseError } from "./course-error.ts";
import { type Check, type CourseDefinition, type ExerciseDefinition, needsOf } from "./define.ts";

const text = z.string().trim().min(1);
const fn = z.custom((value) => typeof value === "function", "expected a function");
const WAITS = /^(Async|Generator|AsyncGenerator)Function$/;
const plainFn = fn.refine(
  (value) => !WAITS.test(Object(value).constructor.name),
  "this must be an ordinary function, since promises and generators cannot be compared",
);
const id = z
  .string()
  .regex(/^[a-z][a-z0-9]*(-[a-z0-9]+)*$/, "use lower-case words joined by hyphens")
  .refine((id) => !/-\d+$/.test(id), "an id cannot end in a hyphen and a number, which is how uploads mark a copy");

const courseSchema = z.strictObject({
  title: text,
  seed: text,
  library: z.array(text),
  units: z.array(z.strictObject({ id, title: text, exercises: z.array(id) })),
});

const anyCheck = {
  points: z.number().min(0),
  public: z.boolean().optional(),
  needs: z.union([text, z.array(text)]).optional(),
  explain: text.optional(),
};
const runCheck = z.strictObject({
  ...anyCheck,
  run: plainFn,
  cases: z.int().min(1).max(1000).optional(),
  tolerance: z
    .strictObject({ relative: z.number().min(0), absolute: z.number().min(0) })
    .partial()
    .optional(),
  extraFields: z.boolean().optional(),
  partial: z.boolean().optional(),
  fuel: z.int().min(1).optional(),
  credit: plainFn.optional(),
  practice: z.boolean().optional(),
});
const syntaxCheck = z.strictObject({
  ...anyCheck,
  forbid: z.enum(["loops", "any", "recursion", "assertions"]),
  in: text.optional(),
});

const anyExercise = {
  title: text,
  hints: z.array(text),
  checks: z.record(text, z.looseObject({})),
  curve: plainFn.optional(),
};
const functions = z.record(text, fn);
const exerciseSchema = z.strictObject({
  ...anyExercise,
  reference: functions,
  mistakes: z.record(text, z.union([functions, z.array(functions)], "expected { exportName: function }")).optional(),
  totalFuel: z.int().min(1).optional(),
  equivalent: z.record(text, text).optional(),
});
const recordedSchema = z.strictObject({ ...anyExercise, recording: z.looseObject({}) });

function refuse(file: string, path: PropertyKey[], problem: string): never {
  throw new CourseError(`${file}: ${z.core.toDotPath(path) || "the default export"}: ${problem}`);
}

function expect(schema: z.ZodType, value: unknown, file: string, at: PropertyKey[] = []): void {
  const [issue] = schema.safeParse(value).error?.issues ?? [];
  if (issue) refuse(file, [...at, ...issue.path], issue.message);
}

export function validateId(candidate: string): void {
  const [issue] = id.safeParse(candidate).error?.issues ?? [];
  if (issue) throw new CourseError(`"${candidate}" cannot be an id: ${issue.message}.`);
}

export function validateCourse(value: unknown, file: string): CourseDefinition {
  expect(courseSchema, value, file);
  const course = value as CourseDefinition;
  const ids = course.units.flatMap((unit) => [unit.id, ...unit.exercises]);
  const repeated = ids.find((id, index) => ids.indexOf(id) !== index);
  if (repeated) refuse(file, ["units"], `the id "${repeated}" is used twice`);
  return course;
}

function validateChecks(checks: Record<string, Check>, file: string): void {
  const names = Object.keys(checks);
  for (const [name, check] of Object.entries(checks)) {
    expect("forbid" in check ? syntaxCheck : runCheck, check, file, ["checks", name]);
    for (const needed of needsOf(check)) {
      const at = ["checks", name, "needs"];
      if (!names.slice(0, names.indexOf(name)).includes(needed))
        refuse(file, at, `no earlier check is named "${needed}"`);
      if (check.public && !checks[needed].public) refuse(file, at, `a public check cannot need the hidden "${needed}"`);
    }
  }
}

export function validateExercise(value: unknown, file: string): void {
  const recorded = typeof value === "object" && value !== null && "recording" in value;
  expect(recorded ? recordedSchema : exerciseSchema, value, file);
  const { checks, mistakes = {}, reference } = value as ExerciseDefinition;
  validateChecks(checks, file);
  if (!recorded && !Object.values(checks).some((check) => check.points > 0)) {
    refuse(file, ["checks"], "at least one check must be worth points");
  }
  for (const [sentence, forms] of Object.entries(mistakes)) {
    const stranger = [forms]
      .flat()
      .flatMap(Object.keys)
      .find((name) => !(name in reference));
    if (stranger) refuse(file, ["mistakes", sentence, stranger], "the reference has no such function");
  }
}
