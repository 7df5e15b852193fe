import { gradeExercise, investigate, readSubmissionFor, selectExercise } from "@vecgrade/harness";
import { tracePage } from "@vecgrade/reports/student";
import { type CourseOptions, EXIT, type ExitCode, openCourse, terminalStyle } from "../context.ts";

export async function trace(name: string, options: CourseOptions & { submission?: string }): Promise<ExitCode> {
  const course = await openCourse(options);
  const id = selectExercise(course, name);
  const submission = await readSubmissionFor(options.submission ?? course.root, [id], course.ids);
  const report = await investigate(course, await gradeExercise(course, id, submission), submission, {
    traceOnly: true,
  });
  process.stdout.write(tracePage(report, terminalStyle(Number.POSITIVE_INFINITY)));
  return report.status === "grader-error" ? EXIT.fault : EXIT.passed;
}
