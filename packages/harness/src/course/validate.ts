import * as z from "zod";
import { CourseError } from "./course-error.ts";
import { casesOf, isTestsCheck, needsOf, versionsIn } from "./define.ts";
import {
  type Check,
  type CourseDefinition,
  courseSchema,
  type ExerciseDefinition,
  exerciseSchema,
  idSchema,
  recordedSchema,
  runCheckSchema,
  syntaxCheckSchema,
  testsCheckSchemas,
  typeCheckSchema,
} from "./definition.ts";
import { validateAssignments } from "./validate-assignments.ts";

function refuse(file: string, path: PropertyKey[], problem: string): never {
  throw new CourseError(`${file}: ${z.core.toDotPath(path) || "the default export"}: ${problem}`);
}

function checkShape(schema: z.ZodType, value: unknown, file: string, at: PropertyKey[] = []): void {
  const [issue] = schema.safeParse(value).error?.issues ?? [];
  if (issue) refuse(file, [...at, ...issue.path], issue.message);
}

export function validateId(candidate: string): void {
  const [issue] = idSchema.safeParse(candidate).error?.issues ?? [];
  if (issue) throw new CourseError(`"${candidate}" cannot be an id: ${issue.message}.`);
}

export function validateCourse(value: unknown, file: string): CourseDefinition {
  checkShape(courseSchema, value, file);
  const course = value as CourseDefinition;
  const ids = course.units.flatMap((unit) => [unit.id, ...unit.exercises]);
  const repeated = ids.find((id, index) => ids.indexOf(id) !== index);
  if (repeated) refuse(file, ["units"], `the id "${repeated}" is used twice`);
  return { ...course, assignments: validateAssignments(course, (path, problem) => refuse(file, path, problem)) };
}

/** A check's kind is known by a field that only it has. */
const SCHEMAS = { forbid: syntaxCheckSchema, accepts: typeCheckSchema, rejects: typeCheckSchema, ...testsCheckSchemas };
const schemaOf = (check: Check): z.ZodType =>
  Object.entries(SCHEMAS).find(([field]) => field in check)?.[1] ?? runCheckSchema;

function validateTests({ checks, tested, reference }: ExerciseDefinition, file: string): void {
  if (tested && !Object.values(checks).some(isTestsCheck)) refuse(file, ["tested"], "no check marks the tests");
  for (const [name, check] of Object.entries(checks)) {
    const at = ["checks", name];
    if (tested && ("run" in check || "accepts" in check)) refuse(file, at, "a file of tests has no exports to check");
    if (!tested && isTestsCheck(check)) refuse(file, at, "name the module that students test, as `tested`");
    const stranger = versionsIn(check)
      .flatMap(Object.keys)
      .find((name) => !(name in reference));
    if (stranger) refuse(file, [...at, stranger], "the reference has no such function");
  }
}

function validateChecks(checks: Record<string, Check>, file: string): void {
  const names = Object.keys(checks);
  for (const [name, check] of Object.entries(checks)) {
    // A builder has `needs` as a method.
    if (typeof check.needs === "function") refuse(file, ["checks", name], "end it with .run(…) or the like");
    checkShape(schemaOf(check), check, file, ["checks", name]);
    if ("run" in check && casesOf(check) === 0) refuse(file, ["checks", name, "run"], "there are no examples");
    if ("run" in check && check.sizes && casesOf(check) !== 2)
      refuse(file, ["checks", name], "it needs one case for each size");
    for (const needed of needsOf(check)) {
      const at = ["checks", name, "needs"];
      if (!names.slice(0, names.indexOf(name)).includes(needed))
        refuse(file, at, `no earlier check is named "${needed}"`);
      if (check.public && !checks[needed].public) refuse(file, at, `a public check cannot need the hidden "${needed}"`);
    }
  }
}

/** With test files beside it, an exercise needs no checks of its own. */
export function validateExercise(value: unknown, file: string, hasTests = false): void {
  const recorded = typeof value === "object" && value !== null && "recording" in value;
  checkShape(recorded ? recordedSchema : exerciseSchema, value, file);
  const { checks, mistakes = {}, reference } = value as ExerciseDefinition;
  validateChecks(checks, file);
  if (!recorded) validateTests(value as ExerciseDefinition, file);
  if (!recorded && !hasTests && !Object.values(checks).some((check) => check.points > 0)) {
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
