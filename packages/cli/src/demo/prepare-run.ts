// Gets an exercise's demo or scratch file ready to run in Node, for `grade run` and for watch.
import { existsSync, realpathSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Course, courseText, emptyScratch, layout } from "@vecgrade/harness";
import { entryPoint } from "@vecgrade/harness/background";
import { demoFailureText, type Runnable } from "@vecgrade/reports/demo";
import type { Style } from "@vecgrade/reports/terminal";
import { transform } from "esbuild";
import { OWN_FOLDER, prepareOwnFile } from "../commands/student-files.ts";
import { bundleDemo } from "./bundle-demo.ts";
import type { DemoRun } from "./demo-process.ts";

/** Whether the scratch file holds more than comments and imports. A missing one is written. */
export async function hasScratchCode(course: Course, id: string): Promise<boolean> {
  const file = layout.scratch(id);
  if (file === layout.answer(id) || !existsSync(join(course.root, layout.folder(id)))) return false;
  if (!existsSync(join(course.root, file))) {
    writeFileSync(join(course.root, file), emptyScratch(await course.exercise(id)), { flag: "wx" });
  }
  return transform(courseText(course.root, file), { loader: "ts", minifyWhitespace: true, legalComments: "none" }).then(
    ({ code }) => code.trim() !== "",
    // Running it will say where the syntax error is.
    () => true,
  );
}

/** Node's arguments for the run, or else the text that says why there can be none. */
export async function prepareRun(
  course: Course,
  run: Runnable,
  style: Style,
  args: string[] = [],
): Promise<string[] | string> {
  const root = realpathSync(course.root);
  const bundle = prepareOwnFile(root, `${OWN_FOLDER}/demos/${run.id}.${run.kind}.mjs`);
  const failure = await bundleDemo(course, root, run, bundle);
  if (failure) return demoFailureText(failure, run, style);
  // A process of its own has source maps, and none of the compiler flags that suit a short grading run.
  const demo: DemoRun = { root, run, bundle, style, args };
  const { file, execArgv } = entryPoint("./demo-process.ts", import.meta.url);
  return [...execArgv, "--enable-source-maps", file, JSON.stringify(demo)];
}
