import { spawnSync } from "node:child_process";
import { existsSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Course, CourseError, layout } from "@vecgrade/harness";
import { mishapText } from "@vecgrade/reports/demo";
import type { Style } from "@vecgrade/reports/terminal";
import { prepareState, STATE } from "../student/state.ts";
import { bundleDemo } from "./bundle-demo.ts";
import type { DemoRun } from "./demo-process.ts";

const RUNNER = fileURLToPath(new URL("../dist/demo-process.js", import.meta.url));

/** Runs the demo on the student's own files, with no sandbox. Says whether it finished with every claim confirmed. */
export async function runDemo(course: Course, id: string, style: Style): Promise<boolean> {
  const root = realpathSync(course.root);
  if (!existsSync(join(root, layout.demo(id))))
    throw new CourseError(`${id} has no demo: ${layout.demo(id)} is missing.`);
  const bundle = prepareState(root, `${STATE}/demos/${id}.mjs`);
  const mishap = await bundleDemo(course, root, id, bundle);
  if (mishap) {
    process.stderr.write(mishapText(mishap, id, style));
    return false;
  }

  // A process of its own has source maps, and none of the compiler flags that suit a short grading run.
  const demo: DemoRun = { root, id, bundle, style };
  const args = ["--enable-source-maps", RUNNER, JSON.stringify(demo)];
  const { status, signal, error } = spawnSync(process.execPath, args, { stdio: "inherit" });
  if (error) throw error;
  if (signal) process.stderr.write(mishapText({ kind: "killed", signal }, id, style));
  return status === 0;
}
