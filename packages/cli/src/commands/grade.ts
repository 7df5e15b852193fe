import { grade, hasGraderError, type Report, readSubmissionFor, selectExercises } from "@vecgrade/harness";
import { jsonReport } from "@vecgrade/reports/json";
import { hasFailed, terminalReport } from "@vecgrade/reports/terminal";
import { printTypeAdvice } from "../advice/after-verdict.ts";
import { type CourseOptions, openCourse, terminalStyle } from "../context.ts";
import { EXIT, type ExitCode } from "../exit-code.ts";

interface Options extends CourseOptions {
  submission?: string;
  reveal?: boolean;
  json?: boolean;
}

function exitCodeOf(report: Report, isProgressView: boolean): ExitCode {
  if (hasGraderError(report)) return EXIT.fault;
  const failed = report.exercises.some((exercise) =>
    isProgressView ? hasFailed(exercise) : exercise.status !== "passed",
  );
  return failed ? EXIT.failed : EXIT.passed;
}

export async function run(names: string[], options: Options): Promise<ExitCode> {
  const course = await openCourse(options);
  const ids = selectExercises(course, names);
  const ownWork = options.submission === undefined;
  const submission = await readSubmissionFor(options.submission ?? course.root, ids, course.ids);
  const report = await grade(course, ids, submission, { reveal: options.reveal });
  process.stdout.write(options.json ? jsonReport(report) : terminalReport(report, terminalStyle(), ownWork));
  if (!options.json) await printTypeAdvice(course, submission, report);
  return exitCodeOf(report, ownWork && names.length === 0);
}
