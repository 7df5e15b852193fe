import type { AssignmentDefinition } from "./assignment-definition.ts";
import { messageOf } from "./course-error.ts";
import { isTimeZone, parseTime } from "./deadline.ts";
import type { CourseDefinition } from "./definition.ts";

type Refuse = (path: PropertyKey[], problem: string) => never;

/** A rubric item's id heads a column beside these. */
const GRADEBOOK_COLUMNS = "student name total late penalty status group notes feedback commit".split(" ");

/** The exercises that an assignment lists, with each unit opened, in course order. */
const exercisesOf = ({ units }: CourseDefinition, { exercises: names }: AssignmentDefinition): string[] =>
  units.flatMap(({ id, exercises }) => exercises.filter((exercise) => names.includes(id) || names.includes(exercise)));

function validateTimes({ due, late }: AssignmentDefinition, zone: string | undefined, refuse: Refuse): void {
  function timeAt(path: string[], text: string | undefined): number | undefined {
    try {
      return text === undefined ? undefined : parseTime(text, zone).toMillis();
    } catch (error) {
      return refuse(path, messageOf(error));
    }
  }
  const [dueAt, cutOffAt] = [timeAt(["due"], due), timeAt(["late", "cutOff"], late?.cutOff)];
  if (cutOffAt === undefined) return;
  if (dueAt === undefined) refuse(["late", "cutOff"], "a cut-off needs a `due` before it");
  if (cutOffAt < dueAt) refuse(["late", "cutOff"], "it is earlier than `due`");
}

function validateContents(course: CourseDefinition, assignment: AssignmentDefinition, refuse: Refuse): void {
  const { noCredit = [], rubric = [] } = assignment;
  const known = course.units.flatMap((unit) => [unit.id, ...unit.exercises]);
  const unknown = assignment.exercises.find((name) => !known.includes(name));
  if (unknown) refuse(["exercises"], `there is no exercise or unit "${unknown}"`);
  const exercises = exercisesOf(course, assignment);
  if (exercises.length === 0) refuse(["exercises"], "these units have no exercises yet");
  const stranger = noCredit.find((id) => !exercises.includes(id));
  if (stranger) refuse(["noCredit"], `"${stranger}" is not one of this assignment's exercises`);
  for (const [i, { id, points, levels = [] }] of rubric.entries()) {
    const taken = [...GRADEBOOK_COLUMNS, ...exercises, ...rubric.slice(0, i).map((item) => item.id)];
    if (taken.includes(id)) refuse(["rubric", i, "id"], `the gradebook already has a column "${id}"`);
    if (levels.some((level) => level.points > points)) refuse(["rubric", i, "levels"], `one is above ${points} points`);
  }
}

/** Checks what the schema cannot. Returns the assignments with exercises in place of units. */
export function validateAssignments(course: CourseDefinition, refuse: Refuse): AssignmentDefinition[] {
  const { assignments = [], timeZone } = course;
  if (timeZone !== undefined && !isTimeZone(timeZone)) {
    refuse(["timeZone"], `"${timeZone}" is not the name of a time zone, such as "Europe/Berlin"`);
  }
  const taken = course.units.flatMap((unit) => [unit.id, ...unit.exercises]);
  const isWeighted = assignments.some(({ weight }) => weight !== undefined);
  return assignments.map((assignment, i) => {
    const refuseHere: Refuse = (path, problem) => refuse(["assignments", i, ...path], problem);
    if (taken.includes(assignment.id)) refuseHere(["id"], `the id "${assignment.id}" is used twice`);
    taken.push(assignment.id);
    if (isWeighted && assignment.weight === undefined)
      refuseHere(["weight"], "give every assignment a weight, or none");
    validateContents(course, assignment, refuseHere);
    validateTimes(assignment, timeZone, refuseHere);
    return { ...assignment, exercises: exercisesOf(course, assignment) };
  });
}
