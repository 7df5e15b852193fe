import { grade, hasGraderError, readSubmission } from "@vecgrade/harness";
import { courseList } from "@vecgrade/reports/terminal";
import { type CourseOptions, openCourse, terminalStyle } from "../context.ts";
import { EXIT, type ExitCode } from "../exit-code.ts";

export async function run(options: CourseOptions): Promise<ExitCode> {
  const course = await openCourse(options);
  const report = await grade(course, course.ids, await readSubmission(course.root));
  process.stdout.write(courseList(report, course.units, terminalStyle()));
  return hasGraderError(report) ? EXIT.fault : EXIT.passed;
}
