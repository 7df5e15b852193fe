import { type Course, CourseError, type Exercise, layout } from "@vecgrade/harness";
import { stubChanges } from "../stubs/stubs.ts";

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
