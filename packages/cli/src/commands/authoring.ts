// `grade new`, `grade stubs` and `grade verify`. Each loads its own part of the authoring package.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { layout, selectExercises } from "@vecgrade/harness";
import { type CourseOptions, DIST, EXIT, type ExitCode, openCourse, terminalStyle } from "../context.ts";

export async function addExercise(id: string, options: CourseOptions & { unit?: string }): Promise<ExitCode> {
  const { newExercise } = await import("@vecgrade/authoring/new");
  const { files, unit, isNewUnit } = newExercise(await openCourse(options), id, options.unit);
  const { command } = terminalStyle();
  console.log(`Added ${id} to the ${isNewUnit ? "new " : ""}unit "${unit}" in ${layout.course}. Make it your own in:`);
  for (const file of files) console.log(`  ${file}`);
  console.log(`Then run \`${command} stubs\` and \`${command} verify ${id}\`.`);
  return EXIT.passed;
}

export async function stubs(options: CourseOptions & { check?: boolean }): Promise<ExitCode> {
  const { stubChanges, writeStubs } = await import("@vecgrade/authoring/stubs");
  const course = await openCourse(options);
  const changes = course.ids.flatMap((id) => stubChanges(course, id));
  if (!options.check) writeStubs(course, changes);

  for (const { file, state, text } of changes) {
    if (state === "edited") console.log(`Kept ${file}, which has been edited.`);
    else console.log(options.check ? `${file} is out of date.` : `${text === undefined ? "Removed" : "Wrote"} ${file}`);
  }
  const failed = options.check && changes.some(({ state }) => state === "stale");
  console.log(failed ? `Run \`${terminalStyle().command} stubs\` to repair this.` : "The stubs are up to date.");
  return failed ? EXIT.failed : EXIT.passed;
}

function showStatus(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
}

export async function verify(names: string[], options: CourseOptions): Promise<ExitCode> {
  const { summary, verify: verifyExercises } = await import("@vecgrade/authoring/verify");
  const { TypeChecker } = await import("@vecgrade/harness/type-errors");
  const course = await openCourse(options);
  const ids = selectExercises(course, names);
  const results = await verifyExercises(course, ids, {
    runner: pathToFileURL(join(DIST, "vitest.mjs")),
    types: new TypeChecker(course.root, Object.keys(course.library)),
    onStart: (id) => showStatus(`Verifying ${id} (${ids.indexOf(id) + 1} of ${ids.length})`),
  }).finally(() => showStatus(""));
  process.stdout.write(summary(results, terminalStyle()));
  return results.some(({ findings }) => findings.length > 0) ? EXIT.failed : EXIT.passed;
}
