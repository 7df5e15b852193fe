import { createRequire } from "node:module";
import { compileFunction } from "node:vm";
import { printAs, show } from "../text/show.ts";
import { CourseError, messageOf } from "./course-error.ts";
import { defineCourse, defineExercise } from "./define.ts";

export const HARNESS = "@vecgrade/harness";

/** Runs bundled course code. The engine stands in for its own package, so a course needs no copy of it. */
export function evaluate(code: string, file: string, library: Record<string, object> = {}): Record<string, unknown> {
  const provided: Record<string, object> = { ...library, [HARNESS]: { defineCourse, defineExercise, printAs, show } };
  const module = { exports: {} };
  try {
    const require = (name: string): unknown => provided[name] ?? createRequire(import.meta.url)(name);
    compileFunction(code, ["module", "require"], { filename: file })(module, require);
  } catch (error) {
    throw new CourseError(`${file}: ${messageOf(error)}`);
  }
  return module.exports;
}
