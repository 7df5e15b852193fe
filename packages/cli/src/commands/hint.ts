import { selectExercise } from "@vecgrade/harness";
import { hintPage } from "@vecgrade/reports/student";
import { type CourseOptions, openCourse, terminalStyle } from "../context.ts";
import { EXIT, type ExitCode } from "../exit-code.ts";
import { revealHint } from "../student/hints.ts";

export async function run(name: string, options: CourseOptions): Promise<ExitCode> {
  const course = await openCourse(options);
  const id = selectExercise(course, name);
  process.stdout.write(hintPage(id, await revealHint(course, id), terminalStyle()));
  return EXIT.passed;
}
