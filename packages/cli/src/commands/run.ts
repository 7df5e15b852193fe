import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { CourseError, layout } from "@vecgrade/harness";
import { demoFailureText, type Runnable } from "@vecgrade/reports/demo";
import { colorsOf } from "@vecgrade/reports/terminal";
import { type CourseOptions, EXIT, type ExitCode, openCourse, terminalStyle } from "../context.ts";
import { hasScratchCode, prepareRun } from "../demo/prepare-run.ts";
import { ownExercise } from "../own-exercise.ts";

/** Runs the scratch file, or the demo while that is empty, on the student's own files and with no sandbox. */
export async function run(
  name: string | undefined,
  args: string[],
  options: CourseOptions & { submission?: string; demo?: boolean },
): Promise<ExitCode> {
  if (options.submission !== undefined) {
    throw new CourseError("A demo has no sandbox, so it runs only your own exercises/ and takes no --submission.");
  }
  const course = await openCourse(options);
  const [id, style] = [await ownExercise(course, name, "any"), terminalStyle()];
  const hasDemo = existsSync(join(course.root, layout.demo(id)));
  const wantsDemo = options.demo || args.length > 0 || /(?:^|[\\/])demo\.ts$/.test(name ?? "");
  const chosen: Runnable = { id, kind: !wantsDemo && (await hasScratchCode(course, id)) ? "scratch" : "demo" };
  if (chosen.kind === "demo" && !hasDemo) {
    throw new CourseError(`${id} has no demo. To try calls of your own, write them in ${layout.scratch(id)}.`);
  }

  const nodeArgs = await prepareRun(course, chosen, style, args);
  if (typeof nodeArgs === "string") {
    process.stderr.write(nodeArgs);
    return EXIT.failed;
  }
  const { status, signal, error } = spawnSync(process.execPath, nodeArgs, { stdio: "inherit" });
  if (error) throw error;
  if (signal) process.stderr.write(demoFailureText({ kind: "killed", signal }, chosen, style));
  if (chosen.kind === "scratch" && hasDemo) {
    const option = style.command === "npm run grade" ? "-- --demo" : "--demo";
    console.log(`\nThat was scratch.ts. For the demo: ${colorsOf(style).cyan(`${style.command} run ${id} ${option}`)}`);
  }
  return status === 0 ? EXIT.passed : EXIT.failed;
}
