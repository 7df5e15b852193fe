import { type Course, CourseError, layout } from "@vecgrade/harness";
import { stubChanges } from "../stubs/stubs.ts";

/** Refuses to send out exercises from anything but a whole course whose stubs are up to date. */
export async function requireStaffCourse(course: Course, ids: string[]): Promise<void> {
  if (ids.length === 0) throw new CourseError("There are no exercises yet. Add one with `grade new ID`.");
  for (const { id, definition } of await Promise.all(ids.map((id) => course.exercise(id)))) {
    if ("recording" in definition) {
      throw new CourseError(
        `${course.root} is a handout, with no hidden checks. Name the staff's course with --course.`,
      );
    }
    if (stubChanges(course, id).some(({ file }) => file === layout.stub(id))) {
      throw new CourseError(`${layout.stub(id)} is out of date. Run \`grade stubs\` first.`);
    }
  }
}
