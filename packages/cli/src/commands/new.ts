import { newExercise } from "@vecgrade/authoring/new";
import { layout } from "@vecgrade/harness";
import { type CourseOptions, openCourse, terminalStyle } from "../context.ts";
import { EXIT, type ExitCode } from "../exit-code.ts";

export async function run(id: string, options: CourseOptions & { unit?: string }): Promise<ExitCode> {
  const { files, unit, isNewUnit } = newExercise(await openCourse(options), id, options.unit);
  const { command } = terminalStyle();
  console.log(`Added ${id} to the ${isNewUnit ? "new " : ""}unit "${unit}" in ${layout.course}. Make it your own in:`);
  for (const file of files) console.log(`  ${file}`);
  console.log(`Then run \`${command} stubs\` and \`${command} verify ${id}\`.`);
  return EXIT.passed;
}
