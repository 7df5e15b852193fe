import { initCourse } from "@vecgrade/authoring/init";
import { CourseError } from "@vecgrade/harness";
import type { CourseOptions } from "../context.ts";
import { EXIT, type ExitCode } from "../exit-code.ts";
import { engine } from "../shipping.ts";

export async function run(
  folder: string,
  { empty = false, course }: CourseOptions & { empty?: boolean },
): Promise<ExitCode> {
  if (course) throw new CourseError("init copies the course that comes with vecgrade, so it takes no --course.");
  initCourse(folder, engine, empty);
  console.log(
    `Wrote ${empty ? "an empty course" : "a copy of the course"} to ${folder}, with a hidden seed of its own.`,
  );
  console.log(`Keep it private. In that folder, run \`npm install\` and then \`npx grade${empty ? " new ID" : ""}\`.`);
  return EXIT.passed;
}
