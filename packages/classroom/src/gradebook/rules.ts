// The rules that an assignment is marked by: the course's declaration, and the options for what that leaves out.
import {
  type AssignmentDefinition,
  type Course,
  CourseError,
  type LatePolicy,
  type RubricItem,
} from "@vecgrade/harness";
import { Deadline } from "@vecgrade/harness/deadline";
import type { Assignment } from "../store/facts.ts";

export interface MarkingRules {
  /** Absent if the runs have named only exercises and units. */
  declared?: AssignmentDefinition;
  deadline?: Deadline;
  late?: LatePolicy;
  rubric: RubricItem[];
  /** For each student, in the whole term. */
  lateDays: number;
}

export function rulesOf(course: Course, { id, due, latePenalty }: Assignment): MarkingRules {
  const declared = course.assignments.find((assignment) => assignment.id === id);
  if (id !== undefined && !declared) {
    throw new CourseError(
      `These results are of the assignment "${id}", which the course no longer declares. ` +
        "Declare it again, or name its new id after the source.",
    );
  }
  const { timeZone, lateDays = 0 } = course.term;
  const late = declared?.late ?? (latePenalty === undefined ? undefined : { flat: latePenalty });
  const given = due === undefined ? undefined : Deadline.at(Date.parse(due), timeZone, late?.graceMinutes);
  const deadline = (declared && Deadline.of(declared, timeZone)) ?? given;
  return { declared, deadline, late, rubric: declared?.rubric ?? [], lateDays: declared ? lateDays : 0 };
}
