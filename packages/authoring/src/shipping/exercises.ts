import {
  type Course,
  CourseError,
  type Exercise,
  gradeExercise,
  layout,
  readSubmission,
  selectExercises,
} from "@vecgrade/harness";
import { type Files, withFolder } from "../files.ts";
import { stubChanges } from "../stubs/stubs.ts";
import type { Destination } from "./destination.ts";

/** The exercises that `names` select. No names select those that the folder has, and all of them only for a new one. */
export function namedOrKept(course: Course, names: string[], { folder, previous }: Destination): string[] {
  if (names.length > 0 || !previous) return selectExercises(course, names);
  const kept = course.ids.filter((id) => previous.exercises.includes(id));
  if (kept.length > 0) return kept;
  throw new CourseError(
    `${folder} has none of this course's exercises, so nothing was written. Name those it should have.`,
  );
}

/** The exercises to send out. Refuses anything but a whole course whose stubs are up to date. */
export async function exercisesToShip(course: Course, ids: string[]): Promise<Exercise[]> {
  if (ids.length === 0) throw new CourseError("There are no exercises yet. Add one with `grade new ID`.");
  const exercises = await Promise.all(ids.map((id) => course.exercise(id)));
  for (const { id, definition } of exercises) {
    if ("recording" in definition) {
      throw new CourseError(
        `${course.root} is a handout, with no hidden checks. Name the staff's course with --course.`,
      );
    }
    const stale = (await stubChanges(course, id)).find(({ file }) => file.startsWith("grader/"));
    if (stale) throw new CourseError(`${stale.file} is out of date. Run \`grade stubs\` first.`);
  }
  return exercises;
}

/** An untouched stub is never run, so each is graded after this edit, which changes nothing. */
const EDIT = "\nexport {};\n";

/**
 * Refuses to give students a stub that earns marks from any check, public or hidden. `files` is what they get, since an
 * answer may also lie in a file that the stub imports.
 */
export async function refuseEarningStubs(course: Course, ids: string[], files: Files): Promise<void> {
  const edited = Object.fromEntries(ids.map(layout.answer).map((file) => [file, `${files[file]}${EDIT}`]));
  const submission = await withFolder({ ...files, ...edited }, async (folder) => readSubmission(folder));
  for (const id of ids) {
    const { status, message, score, maxScore, checks } = await gradeExercise(course, id, submission);
    if (status === "grader-error") throw new CourseError(`${layout.checks(id)} cannot grade its own stub: ${message}`);
    if (score === 0) continue;
    const names = checks.filter((check) => check.score > 0).map(({ name }) => `"${name}"`);
    throw new CourseError(
      `The stub of ${id} earns ${score} of ${maxScore} points, from ${names.join(", ")}, so nothing was written.\n` +
        `If it holds the answer, take the @given or @stub mark off that code in ${layout.solution(id)}, and run \`grade stubs\`.\n` +
        `If students are meant to start from it, use \`needs\` in ${layout.checks(id)} to make each of those checks wait for one that the stub fails. For a test, end its name with [0 points].`,
    );
  }
}
