import { spawnSync } from "node:child_process";
import { existsSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { CourseError, layout, selectExercise } from "@vecgrade/harness";
import { entryPoint } from "@vecgrade/harness/background";
import { demoFailureText } from "@vecgrade/reports/demo";
import { type CourseOptions, EXIT, type ExitCode, openCourse, terminalStyle } from "../context.ts";
import { bundleDemo } from "../demo/bundle-demo.ts";
import type { DemoRun } from "../demo/demo-process.ts";
import { OWN_FOLDER, prepareOwnFile } from "./student-files.ts";

/** Runs the demo on the student's own files, with no sandbox. It passes if it finishes with every claim confirmed. */
export async function run(
  name: string,
  args: string[],
  options: CourseOptions & { submission?: string },
): Promise<ExitCode> {
  if (options.submission !== undefined) {
    throw new CourseError("A demo has no sandbox, so it runs only your own exercises/ and takes no --submission.");
  }
  const course = await openCourse(options);
  const [id, style] = [selectExercise(course, name), terminalStyle()];
  const root = realpathSync(course.root);
  if (!existsSync(join(root, layout.demo(id))))
    throw new CourseError(`${id} has no demo: ${layout.demo(id)} is missing.`);
  const bundle = prepareOwnFile(root, `${OWN_FOLDER}/demos/${id}.mjs`);
  const failure = await bundleDemo(course, root, id, bundle);
  if (failure) {
    process.stderr.write(demoFailureText(failure, id, style));
    return EXIT.failed;
  }

  // A process of its own has source maps, and none of the compiler flags that suit a short grading run.
  const demo: DemoRun = { root, id, bundle, style, args };
  const { file, execArgv } = entryPoint("../demo/demo-process.ts", import.meta.url);
  const nodeArgs = [...execArgv, "--enable-source-maps", file, JSON.stringify(demo)];
  const { status, signal, error } = spawnSync(process.execPath, nodeArgs, { stdio: "inherit" });
  if (error) throw error;
  if (signal) process.stderr.write(demoFailureText({ kind: "killed", signal }, id, style));
  return status === 0 ? EXIT.passed : EXIT.failed;
}
