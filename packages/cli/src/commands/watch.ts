import { CourseError, selectExercises } from "@vecgrade/harness";
import { type CourseOptions, openCourse, terminalStyle } from "../context.ts";
import { EXIT, type ExitCode } from "../exit-code.ts";
import { watch } from "../watch/watch.ts";

export async function run(name: string | undefined, options: CourseOptions): Promise<ExitCode> {
  const course = await openCourse(options);
  const start = name === undefined ? undefined : selectExercises(course, [name])[0];
  const { command } = terminalStyle();
  if (!process.stdin.isTTY || !process.stdout.isTTY || process.env.TERM === "dumb") {
    throw new CourseError(
      `\`${command} watch\` needs a terminal, to draw on and to read keys from. In a script or a pipe, run \`${command}\`, which grades once.`,
    );
  }
  await watch(course, start);
  return EXIT.passed;
}
