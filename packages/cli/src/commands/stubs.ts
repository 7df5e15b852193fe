import { stubChanges, writeStubs } from "@vecgrade/authoring/stubs";
import { type CourseOptions, openCourse, terminalStyle } from "../context.ts";
import { EXIT, type ExitCode } from "../exit-code.ts";

export async function run(options: CourseOptions & { check?: boolean }): Promise<ExitCode> {
  const course = await openCourse(options);
  const changes = course.ids.flatMap((id) => stubChanges(course, id));
  if (!options.check) writeStubs(course, changes);

  for (const { file, state } of changes) {
    if (state === "edited") console.log(`Kept ${file}, which has been edited.`);
    else console.log(options.check ? `${file} is out of date.` : `Wrote ${file}`);
  }
  const failed = options.check && changes.some(({ state }) => state === "stale");
  console.log(failed ? `Run \`${terminalStyle().command} stubs\` to repair this.` : "The stubs are up to date.");
  return failed ? EXIT.failed : EXIT.passed;
}
