import { hasGraderError, readSubmission } from "@vecgrade/harness";
import { courseList } from "@vecgrade/reports/terminal";
import { type CourseOptions, openCourse, terminalStyle } from "../context.ts";
import { EXIT, type ExitCode } from "../exit-code.ts";
import { gradeOnce } from "../start/quick-start.ts";

export async function run(options: CourseOptions): Promise<ExitCode> {
  const course = await openCourse(options);
  const submission = await readSubmission(course.root);
  const report = await gradeOnce(course, course.ids, submission);
  process.stdout.write(courseList(report, course.units, terminalStyle()));
  return hasGraderError(report) ? EXIT.fault : EXIT.passed;
}
