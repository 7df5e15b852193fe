import { type Course, grade, hasGraderError, type Report, readSubmissionFor, selectExercises } from "@vecgrade/harness";
import { jsonReport } from "@vecgrade/reports/json";
import { hasFailed, terminalReport } from "@vecgrade/reports/terminal";
import { printTypeAdvice } from "../advice/after-verdict.ts";
import { type CourseOptions, openCourse, terminalStyle } from "../context.ts";
import { EXIT, type ExitCode } from "../exit-code.ts";
import type { ReportRequest } from "../reporting/options.ts";
import type { Results } from "../reporting/report-files.ts";
import { gradeOnce } from "../start/quick-start.ts";

interface Options extends CourseOptions {
  submission?: string;
  reveal?: boolean;
  json?: boolean;
  report?: ReportRequest[];
  minScore?: number;
}

function passes({ score, maxScore, exercises }: Report, names: string[], { minScore, submission }: Options): boolean {
  // The margin is for rounding: 0.57 × 100 is just under 57.
  if (minScore !== undefined) return 100 * score >= minScore * maxScore - 1e-6;
  const isProgressView = submission === undefined && names.length === 0;
  return isProgressView ? !exercises.some(hasFailed) : exercises.every(({ status }) => status === "passed");
}

async function gradeAsAsked(names: string[], options: Options): Promise<Required<Results> & { course: Course }> {
  const { reveal, report: requests = [] } = options;
  const course = await openCourse(options);
  const ids = selectExercises(course, names);
  const path = options.submission ?? course.root;
  const submission = await readSubmissionFor(path, ids, course.ids);
  const allCurves = requests.some(({ format }) => format === "html");
  const report = await gradeOnce(course, ids, submission, { reveal, allCurves });
  const isForPlatform = requests.some(({ format }) => format !== "html" && format !== "json");
  const forStudent = reveal && isForPlatform ? await grade(course, ids, submission) : report;
  return { course, path, submission, report, forStudent };
}

export async function run(names: string[], options: Options): Promise<ExitCode> {
  const { json, report: requests = [] } = options;
  const files = requests.length > 0 ? await import("../reporting/report-files.ts") : undefined;
  const log = json ? process.stderr : process.stdout;
  await files?.writeUnfinished(requests);

  const results = await gradeAsAsked(names, options).catch(async (error) => {
    const report = (await import("../reporting/fault-report.ts")).faultReport(error);
    await files?.writeReports(requests, { report, forStudent: report }, log);
    if (json) process.stdout.write(jsonReport(report));
    throw error;
  });

  const { course, submission, report } = results;
  const ownWork = options.submission === undefined;
  process.stdout.write(json ? jsonReport(report) : terminalReport(report, terminalStyle(), ownWork));
  const isWritten = (await files?.writeReports(requests, results, log)) ?? true;
  if (!json) await printTypeAdvice(course, submission, report);
  if (hasGraderError(report) || !isWritten) return EXIT.fault;
  return passes(report, names, options) ? EXIT.passed : EXIT.failed;
}
