import { existsSync, realpathSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { CourseError } from "./course-error.ts";

/** Where a course keeps things, relative to its root and with `/` between folders. */
export const layout = {
  course: "grader/course.ts",
  checks: (id: string): string => `grader/${id}.checks.ts`,
  tests: (id: string, visibility: "public" | "hidden"): string =>
    `grader/${id}${visibility === "public" ? ".public" : ""}.test.ts`,
  /** The stub as it was generated, whatever has since been done to the student's copy. */
  stub: (id: string): string => `grader/stubs/${id}.ts`,
  /** The folder that holds the stubs of an exercise's other files. */
  otherStubs: (id: string): string => `grader/stubs/${id}`,
  /** In a handout, the list of the files that an exercise is given. */
  givenList: (id: string): string => `grader/stubs/${id}.given.json`,
  /** In a handout, the copy of a given file in exercises/ that grading reads. */
  pristine: (file: string): string => file.replace(/^exercises\//, "grader/given/"),
  /** What takes the place of a file in exercises/ for the hidden checks. */
  hidden: (file: string): string => file.replace(/^exercises\//, "grader/hidden/"),
  samples: (id: string): string => `grader/samples/${id}`,
  /** An export for a platform holds compiled files in place of sources, beside the engine that reads them. */
  frozen: (name: string): string => `grader/frozen/${name}.json`,
  solution: (id: string): string => `solutions/${id}.ts`,
  /** The folder that holds the solutions of the other files that the student writes. */
  otherSolutions: (id: string): string => `solutions/${id}`,
  folder: (id: string): string => `exercises/${id}`,
  answer: (id: string): string => `exercises/${id}/${id}.ts`,
  lesson: (id: string): string => `exercises/${id}/README.md`,
  demo: (id: string): string => `exercises/${id}/demo.ts`,
  scratch: (id: string): string => `exercises/${id}/scratch.ts`,
  publicTest: (id: string): string => `exercises/${id}/${id}.test.ts`,
};

/**
 * The nearest folder at or above `start` that holds a course, by its real path. A link, a mapped drive, a short name or
 * another letter case would give its files two spellings, which compare as different.
 */
export function findCourse(start: string): string {
  if (!existsSync(start)) throw new CourseError(`There is no folder ${start}.`);
  for (let folder = resolve(start); ; folder = dirname(folder)) {
    if (existsSync(join(folder, layout.course))) return realpathSync.native(folder);
    if (folder === dirname(folder)) {
      throw new CourseError(
        `No ${layout.course} in ${start} or any folder above it. Name the course with --course DIR.`,
      );
    }
  }
}
