import { CourseError, selectExercise } from "@vecgrade/harness";
import { type CourseOptions, openCourse, terminalStyle } from "../context.ts";
import { runDemo } from "../demo/run-demo.ts";
import { EXIT, type ExitCode } from "../exit-code.ts";

export async function run(name: string, options: CourseOptions & { submission?: string }): Promise<ExitCode> {
  if (options.submission !== undefined) {
    throw new CourseError("A demo has no sandbox, so it runs only your own exercises/ and takes no --submission.");
  }
  const course = await openCourse(options);
  return (await runDemo(course, selectExercise(course, name), terminalStyle())) ? EXIT.passed : EXIT.failed;
}
