import { type Allowance, CALL_FUEL, Fault, type Program, type Session } from "@vecgrade/sandbox";
import { compare } from "./check/compare.ts";
import { hiddenPart, withHiddenMarks } from "./check/hidden-data.ts";
import { type CheckOptions, checkReport, fuelOf, gradeChecks } from "./check/marking.ts";
import type { Curve, Outcome } from "./check/observation.ts";
import { observe } from "./check/observe.ts";
import { Random } from "./check/random.ts";
import { PLAIN } from "./check/usage.ts";
import type { Course, Exercise } from "./course/course.ts";
import { messageOf } from "./course/course-error.ts";
import type { KnownPasses } from "./known-passes.ts";
import type { CheckReport, ExerciseReport, Report } from "./report/schema.ts";
import { reportOf, sumPoints } from "./report/totals.ts";
import { wordFault, wordSetUpFault } from "./report/wording.ts";
import { findAnswer, isBegun, unreadableImport } from "./submission/find-answer.ts";
import type { Submission } from "./submission/submission.ts";
import { sourcesFor } from "./submission/with-given.ts";

export interface GradeOptions extends Omit<CheckOptions, "onMarked"> {
  /** Hears an exercise's marks early, where they are known before its examples and diagnoses. */
  onMarked?(marks: ExerciseReport): void;
  /** Add loss curves to exercises that pass. Those that fail always have them. */
  allCurves?: boolean;
  /** Answers that have passed before, which need not be run again. */
  passes?: KnownPasses;
  /** Called before any code runs, with the exercises that have been started. */
  onStarted?(exercises: Exercise[]): void | Promise<void>;
}

type Details = Pick<ExerciseReport, "status"> & Partial<ExerciseReport>;

function exerciseReport({ id, definition, key }: Exercise, { status, checks, ...details }: Details): ExerciseReport {
  const all = Object.entries(definition.checks);
  const unrun = status === "grader-error" ? status : "skipped";
  return {
    id,
    title: definition.title,
    status,
    score: sumPoints(checks?.map((check) => check.score) ?? []),
    maxScore: sumPoints(all.map(([, check]) => check.points)),
    checkedElsewhere: key.checkedElsewhere,
    ...details,
    checks: checks ?? all.map(([name, check]) => checkReport(name, check, { status: unrun, score: 0 })),
  };
}

function statusOf(checks: CheckReport[]): ExerciseReport["status"] {
  if (checks.some((check) => check.status === "grader-error")) return "grader-error";
  if (checks.every((check) => check.status === "passed")) return "passed";
  return checks.some((check) => check.score > 0) ? "partial" : "failed";
}

/** Six digits are plenty for a picture, and are the same on every machine. */
const plotted = (curve: Curve): [number, number | null][] =>
  curve.map(([step, loss]) => [step, Number.isFinite(loss) ? Number(loss.toPrecision(6)) : null]);

/** The student's loss curve beside the reference's, if the exercise has one and the code gets that far. */
async function curvesOf(
  { definition, key }: Exercise,
  program: Program,
  allowance: Allowance,
): Promise<ExerciseReport["curve"]> {
  const { curve } = definition;
  const expected = key.curve();
  if (!curve || !expected) return undefined;
  try {
    const observeCurve = (session: Session): Outcome =>
      observe(session, { run: curve }, new Random("", 0), { like: PLAIN }).outcome;
    const outcome = await program.run(observeCurve, CALL_FUEL, allowance);
    if (outcome.kind !== "observed" || compare(outcome.value, expected).difference?.kind === "shape") return undefined;
    const actual = plotted(outcome.value as Curve);
    return actual.every(([step]) => Number.isFinite(step)) ? { expected: plotted(expected), actual } : undefined;
  } catch (error) {
    if (error instanceof Fault) return undefined;
    throw error;
  }
}

/** The file to run, or the verdict on an exercise that has none. */
function answerIn(submission: Submission, exercise: Exercise): string | Details {
  const found = findAnswer(submission, exercise.id, exercise.stub);
  if (found.kind === "missing") return { status: "not-started", message: found.message };
  if (found.kind === "unusable") return { status: "failed", kind: "unusable-file", message: found.message };
  const { file } = found;
  if (submission.files[file].trim() === "") return { status: "not-started", file, message: `${file} is empty.` };
  return isBegun(submission, exercise, file) ? file : { status: "not-started", file };
}

async function gradeAnswer(
  course: Course,
  exercise: Exercise,
  submission: Submission,
  file: string,
  options: GradeOptions,
): Promise<Details> {
  const text = submission.files[file];
  const sources = sourcesFor(submission, exercise, file);
  const fuel = fuelOf(exercise);
  let program: Program;
  try {
    const { tests } = exercise.key.baseline;
    const loaded = tests
      ? (await import("./student-tests/run-tests.ts")).testSources(sources, file, tests.module)
      : { sources, entry: file };
    program = await (await course.sandbox()).load(loaded.sources, loaded.entry, fuel.forMarks, exercise.key.loadFuel);
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    const { kind, detail, location } = error;
    // The decoder puts this character where the bytes were not UTF-8, so the student's code may well be right.
    if (kind === "syntax" && detail.includes("\ufffd")) {
      const message = `${location?.file ?? file} has a name that is not in UTF-8. Save it as UTF-8.`;
      return { status: "failed", file, kind: "unusable-file", message, location };
    }
    const cause = kind === "import" ? unreadableImport(submission, location?.file ?? file, detail) : undefined;
    if (cause) return { status: "failed", file, kind: "unusable-file", message: cause, location };
    return { status: "failed", file, kind, message: wordFault(kind, detail), location };
  }

  async function mark(): Promise<Pick<ExerciseReport, "checks" | "curve">> {
    const onMarked = (checks: CheckReport[]): void =>
      options.onMarked?.(exerciseReport(exercise, { status: statusOf(checks), file, checks }));
    const checks = await gradeChecks(
      exercise,
      { program, source: { file, text }, sources, fuel },
      { ...options, onMarked },
    );
    const firstFailed = checks.find(({ status }) => status === "failed");
    if (firstFailed?.message && program.setUpFault) firstFailed.message += ` ${wordSetUpFault(program.setUpFault)}`;
    const status = statusOf(checks);
    const hasCurve = status === "passed" ? allCurves : status !== "grader-error" && !verdictOnly;
    return { curve: hasCurve ? await curvesOf(exercise, program, fuel.forExamples) : undefined, checks };
  }
  const { passes, reveal, allCurves, verdictOnly } = options;
  const answer = { program, sources, file, allowance: fuel.forMarks, options: [reveal, allCurves, verdictOnly] };
  const { curve, checks } = await (passes?.reportOn(course, exercise, answer, mark) ?? mark());
  const message = checks.find((check) => check.status === "grader-error")?.message;
  return { status: statusOf(checks), file, message, curve, checks };
}

const gradeOnAllData: typeof gradeAnswer = async (course, exercise, submission, file, options) => {
  if (!exercise.onHiddenData) return gradeAnswer(course, exercise, submission, file, options);
  const answer = [submission, file, { ...options, onMarked: undefined }] as const;
  const open = await gradeAnswer(course, exercise, ...answer);
  if (!open.checks) return open;
  const part = hiddenPart(exercise.onHiddenData, open.checks);
  const { checks: marked, kind, message } = await gradeAnswer(course, part, ...answer);
  const unloaded = Object.entries(part.definition.checks).map(([name, check]) =>
    checkReport(name, check, { status: "failed", score: 0, kind, message }),
  );
  const checks = withHiddenMarks(open.checks, marked ?? unloaded, options.reveal);
  const fault = checks.find((check) => check.status === "grader-error");
  return { ...open, status: statusOf(checks), message: fault?.message, checks };
};

/** Throws only if an exercise's checks cannot be loaded. Any later fault of ours is a "grader-error". */
export async function grade(
  course: Course,
  ids: string[],
  submission: Submission,
  options: GradeOptions = {},
): Promise<Report> {
  const exercises = await Promise.all(ids.map((id) => course.exercise(id)));
  const answers = new Map(exercises.map((exercise) => [exercise, answerIn(submission, exercise)]));
  await options.onStarted?.(exercises.filter((exercise) => typeof answers.get(exercise) === "string"));
  const fault = (error: unknown): Details => ({ status: "grader-error", message: messageOf(error) });
  const reports: ExerciseReport[] = [];
  // One at a time, since each holds an image of the sandbox's memory.
  for (const [exercise, answer] of answers) {
    const details =
      typeof answer === "string"
        ? await gradeOnAllData(course, exercise, submission, answer, options).catch(fault)
        : answer;
    reports.push(exerciseReport(exercise, details));
  }
  return reportOf(course.title, reports);
}

/** As `grade`, for one exercise. */
export async function gradeExercise(
  course: Course,
  id: string,
  submission: Submission,
  options?: GradeOptions,
): Promise<ExerciseReport> {
  return (await grade(course, [id], submission, options)).exercises[0];
}
