// `grade` and `grade list`. Students run these most, so all that they rarely need is loaded on demand.
import { setFlagsFromString } from "node:v8";
import {
  type Course,
  type Exercise,
  type ExerciseReport,
  type GradeOptions,
  grade,
  hasGraderError,
  investigate,
  type Report,
  readSubmission,
  readSubmissionFor,
  reportOf,
  type Submission,
  selectAssignment,
  selectExercises,
  useKeptResults,
  withoutCredit,
} from "@vecgrade/harness";
import { jsonReport } from "@vecgrade/reports/json";
import { courseList, currentExercise, hasFailed, terminalDetails, terminalVerdict } from "@vecgrade/reports/terminal";
import { type CourseOptions, EXIT, type ExitCode, openCourse, terminalStyle } from "../context.ts";
import type { ReportRequest } from "../option-values.ts";
import type { GradedWork } from "../report-files.ts";

interface GradeCommandOptions extends CourseOptions {
  submission?: string;
  reveal?: boolean;
  json?: boolean;
  report?: ReportRequest[];
  minScore?: number;
}

function passes(
  { score, maxScore, exercises }: Report,
  names: string[],
  { minScore, submission }: GradeCommandOptions,
): boolean {
  // The margin is for rounding: 0.57 × 100 is just under 57.
  if (minScore !== undefined) return 100 * score >= minScore * maxScore - 1e-6;
  const isProgressView = submission === undefined && names.length === 0;
  return isProgressView ? !exercises.some(hasFailed) : exercises.every(({ status }) => status === "passed");
}

/** The report with the findings on the exercises that are `wanted`. */
async function investigated(
  course: Course,
  report: Report,
  submission: Submission,
  reveal?: boolean,
  wanted = report.exercises,
): Promise<Report> {
  const exercises: ExerciseReport[] = [];
  for (const each of report.exercises) {
    exercises.push(wanted.includes(each) ? await investigate(course, each, submission, { reveal }) : each);
  }
  return { ...report, exercises };
}

/** `onVerdict` gets the marks before any time is spent on explaining them. */
async function gradeAsAsked(
  names: string[],
  options: GradeCommandOptions,
  onVerdict: (report: Report) => void,
): Promise<GradedWork & { course: Course; submission: Submission }> {
  const { reveal, json, report: requests = [] } = options;
  const course = await openCourse(options);
  const ids = selectExercises(course, names);
  const path = options.submission ?? course.root;
  const submission = await readSubmissionFor(path, ids, course.ids);
  const allCurves = requests.some(({ format }) => format === "html");
  const assignment = selectAssignment(course, names);
  const credited = ({ exercises }: Pick<Report, "exercises">): Report =>
    reportOf(
      course.title,
      exercises.map((exercise) => withoutCredit(exercise, assignment?.noCredit)),
    );
  // A report that is handed on never rests on a file that the student could have written.
  const isOwn = options.submission === undefined && !json && requests.length === 0 && !process.env.CI;
  let early: Report | undefined;
  function onMarked(marks: ExerciseReport): void {
    if (ids.length > 1) return;
    early = credited({ exercises: [marks] });
    onVerdict(early);
  }
  const marked = credited(
    await (isOwn ? gradeOwn : gradeOnce)(course, ids, submission, { reveal, allCurves, onMarked }),
  );
  // The course's own code can still fail on a practice example.
  if (!early || hasGraderError(early) !== hasGraderError(marked)) onVerdict(marked);
  // The terminal dwells on one exercise.
  const shown = json || requests.length > 0 ? undefined : [currentExercise(marked) ?? []].flat();
  const report = await investigated(course, marked, submission, reveal, shown);
  const isForPlatform = requests.some(({ format }) => format !== "html" && format !== "json");
  const unrevealed = reveal && isForPlatform && credited(await grade(course, ids, submission));
  const forStudent = unrevealed ? await investigated(course, unrevealed, submission) : report;
  return { course, assignment, path, submission, report, forStudent, reveal };
}

export async function gradeExercises(names: string[], options: GradeCommandOptions): Promise<ExitCode> {
  const { json, report: requests = [] } = options;
  const files = requests.length > 0 ? await import("../report-files.ts") : undefined;
  const log = json ? process.stderr : process.stdout;
  await files?.writeUnfinished(requests);

  const [style, ownWork] = [terminalStyle(), options.submission === undefined];
  const onVerdict = (report: Report): unknown => json || process.stdout.write(terminalVerdict(report, style, ownWork));
  const graded = await gradeAsAsked(names, options, onVerdict).catch(async (error) => {
    const report = (await import("../report-files.ts")).faultReport(error);
    await files?.writeReports(requests, { report, forStudent: report }, log);
    if (json) process.stdout.write(jsonReport(report));
    throw error;
  });

  const { course, submission, report } = graded;
  process.stdout.write(json ? jsonReport(report) : terminalDetails(report, style, { ownWork, edits: options.reveal }));
  const isWritten = (await files?.writeReports(requests, graded, log)) ?? true;
  if (!json) await printTypeAdvice(course, submission, report);
  if (hasGraderError(report) || !isWritten) return EXIT.fault;
  return passes(report, names, options) ? EXIT.passed : EXIT.failed;
}

export async function list(options: CourseOptions): Promise<ExitCode> {
  const course = await openCourse(options);
  const submission = await readSubmission(course.root);
  const report = await gradeOwn(course, course.ids, submission);
  process.stdout.write(courseList(report, course, terminalStyle()));
  return hasGraderError(report) ? EXIT.fault : EXIT.passed;
}

/** Prints the type errors of the exercise that the report dwells on. Only a person at a terminal is kept waiting. */
async function printTypeAdvice(course: Course, submission: Submission, report: Report): Promise<void> {
  const current = currentExercise(report);
  if (!process.stdout.isTTY || process.env.CI || !current || !hasFailed(current)) return;
  await (await import("../advice/adviser.ts")).printAdvice(course, submission, current);
}

/** From launch.ts, so it is absent in a run from source. */
declare const keepCompiledCode: ((isWarm: boolean) => void) | undefined;

function allowOptimizingCompiler(allowed: boolean): void {
  for (const flag of ["wasm-dynamic-tiering", "wasm-tier-up"]) setFlagsFromString(`--${allowed ? "" : "no-"}${flag}`);
  setFlagsFromString(`--${allowed ? "no-" : ""}wasm-lazy-validation`);
  // Node 20 optimizes JavaScript after 66 KB of bytecode, which a short run never earns back. Later ones lack the flag.
  if (process.version.startsWith("v20.")) setFlagsFromString(`--interrupt-budget=${(allowed ? 66 : 2000) * 1024}`);
}

/** The ticks past which a run could be long enough to gain from the optimizing compiler. */
const LONG_RUN_FUEL = 5000;

/**
 * For a process that grades once. WebAssembly's optimizing compiler speeds a long run by a third or more, but Node
 * waits for it at exit, which takes longer than a usual run does in all.
 */
async function gradeOnce(
  course: Course,
  ids: string[],
  submission: Submission,
  options?: GradeOptions,
): Promise<Report> {
  async function onStarted(started: Exercise[]): Promise<void> {
    for (const exercise of started) await useKeptResults(course, exercise);
    allowOptimizingCompiler(ids.length > 1 && started.reduce((sum, { key }) => sum + key.totalFuel, 0) > LONG_RUN_FUEL);
  }
  // An exercise that has to be compiled first starts the sandbox sooner, to measure its solution.
  if (ids.length === 1) course.onSandboxStart = () => allowOptimizingCompiler(false);
  // V8 refuses compiled code, Node's own included, that was made under other flags.
  const report = await grade(course, ids, submission, { ...options, onStarted }).finally(() =>
    allowOptimizingCompiler(true),
  );
  const checks = report.exercises.flatMap((exercise) => exercise.checks);
  // In a run that goes on to a limit, V8 throws away the code of functions that have been idle.
  const ranLong = [...report.exercises, ...checks].some(({ kind }) => kind === "fuel" || kind === "memory");
  const isWarm = !ranLong && checks.some(({ status }) => status !== "skipped");
  process.once("exit", () => {
    // Chunks were loaded under both sets of flags.
    for (const allowed of [false, true]) {
      allowOptimizingCompiler(allowed);
      if (typeof keepCompiledCode === "function") keepCompiledCode(isWarm);
    }
  });
  return report;
}

/** For the student's own eyes. One exercise by itself has nearly always been edited, so no pass is looked for. */
const gradeOwn: typeof gradeOnce = async (course, ids, submission, options) => {
  if (ids.length === 1) return gradeOnce(course, ids, submission, options);
  const { withOwnPasses } = await import("../own-passes.ts");
  return withOwnPasses(course, (passes) => gradeOnce(course, ids, submission, { ...options, passes }));
};
