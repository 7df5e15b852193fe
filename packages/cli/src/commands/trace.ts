import { CourseError, gradeExercise, investigate, readSubmissionFor } from "@vecgrade/harness";
import { tracePage } from "@vecgrade/reports/student";
import { type CourseOptions, EXIT, type ExitCode, openCourse, terminalStyle } from "../context.ts";
import { ownExercise } from "../own-exercise.ts";

export async function trace(
  name: string | undefined,
  options: CourseOptions & { submission?: string },
): Promise<ExitCode> {
  const course = await openCourse(options);
  if (name === undefined && options.submission !== undefined) {
    throw new CourseError("With --submission, name the exercise to trace.");
  }
  const id = await ownExercise(course, name, "unpassed");
  const submission = await readSubmissionFor(options.submission ?? course.root, [id], course.ids);
  const report = await investigate(course, await gradeExercise(course, id, submission), submission, {
    traceOnly: true,
  });
  process.stdout.write(tracePage(report, terminalStyle(Number.POSITIVE_INFINITY)));
  return report.status === "grader-error" ? EXIT.fault : EXIT.passed;
}
