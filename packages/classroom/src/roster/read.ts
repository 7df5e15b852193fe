import { CourseError } from "@vecgrade/harness";
import type { Sheet } from "../sheet/read.ts";
import { readCanvasRoster } from "./canvas.ts";
import { readMoodleRoster } from "./moodle.ts";
import type { Enrolled, Roster } from "./roster.ts";

export function readRoster(sheet: Sheet, column?: string): Roster {
  const roster = readCanvasRoster(sheet, column) ?? readMoodleRoster(sheet, column);
  if (!roster) {
    throw new CourseError(
      `${sheet.path} is neither a Canvas gradebook export, with the columns Student and ID, ` +
        "nor a Moodle grading worksheet, with the columns Identifier and Grade. " +
        "A worksheet in another language must keep its columns in their order.",
    );
  }
  if (roster.students.length === 0) throw new CourseError(`${sheet.path} lists no students.`);
  const seen = new Map<string, Enrolled>();
  for (const student of roster.students) {
    const twin = seen.get(student.id);
    if (twin) throw roster.table.complaint(student.row, `the id ${student.id} is also in row ${twin.row.number}.`);
    seen.set(student.id, student);
  }
  return roster;
}
