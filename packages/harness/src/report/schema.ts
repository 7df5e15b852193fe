import * as z from "zod";

const points = z.number().min(0);
const location = z.object({ file: z.string(), line: z.int(), column: z.int() });
/** Its end is just past its last character. An error's place has none. */
const place = location.extend({ endLine: z.int().optional(), endColumn: z.int().optional() });
/** The student's own lines at a place, each cut in three. */
const excerpt = z.array(z.object({ line: z.int(), before: z.string(), marked: z.string(), after: z.string() }));
const grid = z.array(z.array(z.string()));
/** A loss that is not finite is null. */
const curve = z.array(z.tuple([z.number(), z.number().nullable()]));

const exampleSchema = z.object({
  /** True when the input was drawn for practice, because the one that was graded is hidden. */
  practice: z.boolean(),
  /** Code that can be pasted into the student's scratch file. */
  call: z.string(),
  /** What the last call did, where `actual` is something that the check worked out from it. */
  result: z.string().optional(),
  expected: z.string(),
  actual: z.string(),
  /** The same as tables, when both are vectors or matrices of one shape. */
  cells: z.object({ expected: grid, actual: grid, differs: z.array(z.array(z.boolean())) }).optional(),
  /** A drawing of the shapes that went through the library, where the check traced it. */
  shapes: z.string().optional(),
  output: z.string().optional(),
});

const failureKindSchema = z.enum([
  "wrong-result",
  "changed-argument",
  "threw",
  "forbidden-syntax",
  "wrong-types",
  "grows-too-fast",
  "weak-tests",
  "syntax",
  "nesting",
  "import",
  "threw-while-loading",
  "missing-export",
  "fuel",
  "memory",
  "stack",
  // Only in reports that the first release stored.
  "watchdog",
  "never-settles",
  "too-large",
  "cyclic",
  "unreadable",
  "unusable-file",
]);

/** Something that the engine found out about a failure. Only `sentence` and `function` can hold the student's text. */
const clueSchema = z.object({
  source: z.enum(["bad-value", "relation", "repair"]),
  kind: z.string(),
  function: z.string().optional(),
  sentence: z.string(),
});

/** A failing example, run on the student's own code. */
const traceSchema = z.object({
  check: z.string(),
  call: z.string(),
  /** The lines of each function that ran. */
  lines: z.array(
    z.object({
      file: z.string(),
      line: z.int(),
      text: z.string(),
      /** `values` holds the first few of the `times` that it was set, and then the last. */
      variables: z.array(
        z.object({ name: z.string(), shape: z.string(), values: z.array(z.string()), times: z.int() }),
      ),
    }),
  ),
  /** True if the run was too long, and was ended early. */
  stopped: z.boolean(),
});

const checkReportSchema = z.object({
  name: z.string(),
  visibility: z.enum(["public", "hidden"]),
  status: z.enum(["passed", "failed", "skipped", "grader-error"]),
  score: points,
  maxScore: points,
  kind: failureKindSchema.optional(),
  message: z.string().optional(),
  /** The sentence of a recognised mistake, or else one that the engine made from the `clues`. */
  diagnosis: z.string().optional(),
  diagnosedBy: z.literal("engine").optional(),
  clues: z.array(clueSchema).optional(),
  location: place.optional(),
  excerpt: excerpt.optional(),
  /** Where the function that the check called last begins. */
  functionStart: location.optional(),
  /** The lines of the repair. It is a student's last hint, so their reports do not draw it. */
  edit: z.array(z.object({ file: z.string(), line: z.int(), before: z.string(), after: z.string() })).optional(),
  example: exampleSchema.optional(),
  /** What the code printed in a public check that it passed. */
  printed: z.object({ call: z.string(), output: z.string() }).optional(),
  /** The function that the check could not get past, because it is still a stub. */
  unwritten: z.string().optional(),
});

export const exerciseReportSchema = z.object({
  id: z.string(),
  title: z.string(),
  status: z.enum(["passed", "partial", "failed", "not-started", "grader-error"]),
  score: points,
  maxScore: points,
  /** In a handout, the points of the hidden checks, which are not part of `maxScore`. */
  checkedElsewhere: points.optional(),
  /** The file that was graded, relative to the submission. */
  file: z.string().optional(),
  /** These three say why no check could run. */
  kind: failureKindSchema.optional(),
  message: z.string().optional(),
  location: location.optional(),
  excerpt: excerpt.optional(),
  curve: z.object({ expected: curve, actual: curve }).optional(),
  trace: traceSchema.optional(),
  /** The error that ended the search for the faults. The marks stand. */
  diagnosisError: z.string().optional(),
  checks: z.array(checkReportSchema),
});

export const reportSchema = z.object({
  schemaVersion: z.literal(1),
  course: z.string(),
  score: points,
  maxScore: points,
  checkedElsewhere: points.optional(),
  /** Why nothing could be graded, when the course itself is at fault. */
  graderError: z.string().optional(),
  exercises: z.array(exerciseReportSchema),
});

export type Report = z.infer<typeof reportSchema>;
export type ExerciseReport = z.infer<typeof exerciseReportSchema>;
export type CheckReport = z.infer<typeof checkReportSchema>;
export type Example = z.infer<typeof exampleSchema>;
export type FailureKind = z.infer<typeof failureKindSchema>;
export type Clue = z.infer<typeof clueSchema>;
export type Trace = z.infer<typeof traceSchema>;
export type Excerpt = z.infer<typeof excerpt>;
