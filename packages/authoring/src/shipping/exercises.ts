import { type Course, CourseError, type Exercise, layout, selectExercises } from "@vecgrade/harness";
import { stubChanges } from "../stubs/stubs.ts";
import type { Destination } from "./destination.ts";

/** The exercises that `names` select. No names select those that the folder has, and all of them only for a new one. */
export function namedOrKept(course: Course, names: string[], { folder, exercises }: Destination): string[] {
  if (names.length > 0 || !exercises) return selectExercises(course, names);
  const kept = course.ids.filter((id) => exercises.includes(id));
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
    if (stubChanges(course, id).some(({ file }) => file === layout.stub(id))) {
      throw new CourseError(`${layout.stub(id)} is out of date. Run \`grade stubs\` first.`);
    }
  }
  return exercises;
}
