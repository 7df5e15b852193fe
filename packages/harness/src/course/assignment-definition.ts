// The shape of a course's assignments. As with definition.ts, only `import type` from here.
import * as z from "zod";

/** Fields are plain objects, since only those keep their doc comments in the shipped declarations. */
export type Described<Fields extends z.ZodRawShape> = z.infer<z.ZodObject<Fields>>;

export const text = z.string().trim().min(1);
export const hyphenated = z.string().regex(/^[a-z][a-z0-9]*(-[a-z0-9]+)*$/, "use lower-case words joined by hyphens");

const percent = z
  .number()
  .min(0)
  .max(100)
  .refine((value) => value === 0 || value >= 1, "give a percentage, such as 10 for a tenth");

const lateFields = {
  /** The percentage of its score that an answer loses for each day, or part of a day, that it is late. */
  perDay: percent.optional(),
  /** The percentage lost if there is no `perDay`, or if the source does not say how late. The default is `perDay`. */
  flat: percent.optional(),
  /** Work that is no later than this is on time. */
  graceMinutes: z.int().min(0).optional(),
  /** Work after this time is not counted. It is written as `due` is. */
  cutOff: text.optional(),
};

/**
 * What late work costs.
 * @example
 * late: { perDay: 10, graceMinutes: 15, cutOff: "2027-01-20 23:59" }
 */
export interface LatePolicy extends Described<typeof lateFields> {}

const rubricFields = {
  /** The heading of its column in the gradebook. */
  id: hyphenated,
  title: text,
  points: z.number().positive(),
  /** Marks that staff can choose from, each with what it means. */
  levels: z.array(z.strictObject({ points: z.number().min(0), text })).optional(),
};

/**
 * Something that staff mark by hand, once for the whole assignment.
 * @example
 * { id: "style", title: "Names and comments", points: 2 }
 */
export interface RubricItem extends Described<typeof rubricFields> {}

const assignmentFields = {
  /** Stands for its exercises in any command. */
  id: hyphenated,
  title: text.optional(),
  /** Exercises and units, by id. */
  exercises: z.array(text).min(1),
  /** Those of its exercises that are checked, but are worth no points. */
  noCredit: z.array(text).optional(),
  /** Such as `"2027-01-15 23:59"`, in the course's `timeZone`. All of that minute is on time. */
  due: text.optional(),
  /** Which answer to each exercise counts. The best is judged after the penalty. The default is the latest. */
  attempt: z.enum(["latest", "best"]).optional(),
  /** Its part in the term's total, relative to the other weights. If no assignment has one, their points serve. */
  weight: z.number().min(0).optional(),
  /** The title or id of its column in a Canvas gradebook. */
  column: text.optional(),
  /** When Gradescope shows the hidden checks and the total. The default is at once. */
  release: z.enum(["at-once", "after-deadline"]).optional(),
};

export const assignmentSchema = z.strictObject({
  ...assignmentFields,
  late: z.strictObject(lateFields).optional(),
  rubric: z.array(z.strictObject(rubricFields)).optional(),
});

/**
 * Exercises that are handed in and marked together.
 * @example
 * { id: "hw1", exercises: ["mean", "median"], due: "2027-01-15 23:59", late: { perDay: 10 }, weight: 30 }
 */
export interface AssignmentDefinition extends Described<typeof assignmentFields> {
  /** With none, late work costs nothing, and commits after the deadline are not counted. */
  late?: LatePolicy;
  /** What staff mark by hand. Its points are added to those of the exercises. */
  rubric?: RubricItem[];
}

export const termFields = {
  /** The zone of the deadlines, such as `"America/Los_Angeles"`. */
  timeZone: text.optional(),
  /** How many days late each student may be in the whole term, at no cost. */
  lateDays: z.int().min(0).optional(),
  /** The path, from the course's folder, of a sheet with the columns `student`, `assignment` and `due` or `days`. */
  extensions: text.optional(),
};

/** What holds for all of a course's assignments. */
export interface TermDefinition extends Described<typeof termFields> {}
