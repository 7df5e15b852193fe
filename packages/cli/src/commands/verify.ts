import { summary, verify } from "@vecgrade/authoring/verify";
import { selectExercises } from "@vecgrade/harness";
import { TypeChecker } from "../advice/type-checker.ts";
import { type CourseOptions, openCourse, terminalStyle } from "../context.ts";
import { EXIT, type ExitCode } from "../exit-code.ts";

function showStatus(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
}

export async function run(names: string[], options: CourseOptions): Promise<ExitCode> {
  const course = await openCourse(options);
  const ids = selectExercises(course, names);
  const results = await verify(course, ids, {
    runner: new URL("./vitest.js", import.meta.url),
    types: new TypeChecker(course.root, Object.keys(course.library)),
    onStart: (id) => showStatus(`Verifying ${id} (${ids.indexOf(id) + 1} of ${ids.length})`),
  }).finally(() => showStatus(""));
  process.stdout.write(summary(results, terminalStyle()));
  return results.some(({ findings }) => findings.length > 0) ? EXIT.failed : EXIT.passed;
}
