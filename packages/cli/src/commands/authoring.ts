// `grade new`, `grade stubs` and `grade verify`. Each loads its own part of the authoring package.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Course, CourseError, layout, selectExercises } from "@vecgrade/harness";
import { counted } from "@vecgrade/reports/wording";
import { type CourseOptions, DIST, EXIT, type ExitCode, openCourse, terminalStyle } from "../context.ts";

const SKIPPED = /\b(?:x(?:it|test|describe)|(?:it|test|describe)\.skip)\b/;

/** Prints how the solution does on the tests that were adopted, and says whether it passes them all. */
async function reportOnTests(course: Course, id: string): Promise<boolean> {
  const { key, testCode } = await course.exercise(id);
  const graded = Object.values(key.baseline.suites ?? {}).flatMap(({ tests }) => tests.filter(({ name }) => name));
  const failed = graded.filter(({ failure }) => failure);
  console.log(`The solution passes ${graded.length - failed.length} of ${counted(graded.length, "test")}.`);
  for (const { name, failure } of failed) console.log(`  It fails "${name}": ${failure?.split("\n")[0]}`);
  if (Object.values(testCode).some((code) => SKIPPED.test(code)))
    console.log("Skipped tests, such as `xit`, are not graded.");
  return failed.length === 0;
}

type NewOptions = CourseOptions & Partial<Record<"unit" | "solution" | "tests" | "publicTests", string>>;

export async function addExercise(id: string, options: NewOptions): Promise<ExitCode> {
  const { newExercise } = await import("@vecgrade/authoring/new");
  const { solution, tests, publicTests } = options;
  if (!solution !== !(tests ?? publicTests))
    throw new CourseError("Give --solution together with --tests or --public-tests.");
  const suite = solution ? { solution, tests, publicTests } : undefined;
  const { files, unit, isNewUnit } = await newExercise(await openCourse(options), id, options.unit, suite);
  const { command } = terminalStyle();
  console.log(`Added ${id} to the ${isNewUnit ? "new " : ""}unit "${unit}" in ${layout.course}. Make it your own in:`);
  for (const file of files) console.log(`  ${file}`);
  if (suite && !(await reportOnTests(await openCourse(options), id))) return EXIT.failed;
  console.log(`Then run \`${command} stubs\` and \`${command} verify ${id}\`.`);
  return EXIT.passed;
}

export async function stubs(options: CourseOptions & { check?: boolean }): Promise<ExitCode> {
  const { stubChanges, writeStubs } = await import("@vecgrade/authoring/stubs");
  const course = await openCourse(options);
  const changes = (await Promise.all(course.ids.map((id) => stubChanges(course, id)))).flat();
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
