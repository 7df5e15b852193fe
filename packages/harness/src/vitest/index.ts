import { readFileSync } from "node:fs";
import { url as debuggerUrl } from "node:inspector";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { Course } from "../course/course.ts";
import { layout } from "../course/layout.ts";
import { type Load, NativeAnswer } from "./native-answer.ts";
import { registerTests } from "./register.ts";

export interface OpenExercise {
  /** Each library as the grader gives it, for `vi.doMock`. Without that, `lab.watch` would hear nothing. */
  libraries: [name: string, exports: object][];
  /** Registers one test for each public check. `load` imports the answer. */
  testPublicChecks(load: Load): void;
  /** For a solution that is known to end: the hidden checks run too, with no time limit, and syntax rules pass. */
  testAllChecks(load: Load): void;
}

/** An exercise of the course at or above the file `url`. */
export async function openExercise(url: string, id: string, seed?: string): Promise<OpenExercise> {
  const course = await Course.load(dirname(fileURLToPath(url)), seed);
  const exercise = await course.exercise(id);
  const { checks } = exercise.definition;
  return {
    libraries: Object.entries(course.nativeLibrary),
    testPublicChecks(load): void {
      const file = layout.answer(id);
      const source = { file, text: readFileSync(join(course.root, file), "utf8") };
      const shown = Object.entries(checks).filter(([, check]) => check.public);
      registerTests(new NativeAnswer(exercise, load, { limited: !debuggerUrl(), source }), Object.fromEntries(shown));
    },
    testAllChecks: (load) => registerTests(new NativeAnswer(exercise, load, { limited: false }), checks),
  };
}
