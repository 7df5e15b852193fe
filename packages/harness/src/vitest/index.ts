import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { Course } from "../course/course.ts";
import { type Load, NativeAnswer } from "./native-answer.ts";
import { registerTests } from "./register.ts";

export interface OpenExercise {
  /** Each library as the grader gives it, for `vi.doMock`. Without that, `lab.watch` would hear nothing. */
  libraries: [name: string, exports: object][];
  /** Registers one test for each public check. `load` imports the answer. */
  testPublicChecks(load: Load): void;
  /** As `testPublicChecks`, but hidden checks run too, for staff. */
  testAllChecks(load: Load): void;
}

/** An exercise of the course at or above the file `url`. */
export async function openExercise(url: string, id: string): Promise<OpenExercise> {
  const course = await Course.load(dirname(fileURLToPath(url)));
  const exercise = await course.exercise(id);
  const checks = Object.entries(exercise.definition.checks);
  const register = (load: Load, chosen: typeof checks): void =>
    registerTests(new NativeAnswer(course.root, exercise, load), Object.fromEntries(chosen));
  const isPublic = ([, check]: (typeof checks)[number]): boolean => check.public === true;
  return {
    libraries: Object.entries(course.nativeLibrary),
    testPublicChecks: (load) => register(load, checks.filter(isPublic)),
    testAllChecks: (load) => register(load, checks),
  };
}
