// When an exercise's model answer may go out.
import { type AssignmentDefinition, type Course, CourseError, layout } from "@vecgrade/harness";
import { Deadline } from "@vecgrade/harness/deadline";
import { type Extension, readExtensions } from "../gradebook/extensions.ts";

/** Why work on this assignment can still earn marks, if it can. */
function whyOpen(
  assignment: AssignmentDefinition,
  { term }: Course,
  extensions: Extension[],
  now: number,
): string | undefined {
  const { id, late } = assignment;
  const deadline = Deadline.of(assignment, term.timeZone);
  if (!deadline) return `${id} has no deadline. Give it a \`due\` in ${layout.course}.`;
  if (late && !deadline.cutOff)
    return `${id} takes late work at any time. Give it a \`late.cutOff\` in ${layout.course}.`;
  const closeOf = (own: Deadline): number => (own.cutOff ?? own.graceEnds).toMillis();
  const extended = extensions.flatMap((one) =>
    one.assignment === id ? { ...one, at: closeOf(one.extend(deadline)) } : [],
  );
  const [last] = extended.filter(({ at }) => at > closeOf(deadline)).sort((a, b) => b.at - a.at);
  const closesAt = last?.at ?? closeOf(deadline);
  if (now > closesAt) return undefined;
  return `${id} is open until ${deadline.localText(closesAt)}${last ? `, by the extension for ${last.student}` : ""}.`;
}

/** Refuses unless every assignment that holds one of the exercises `ids` is past its cut-off, for every student. */
export async function refuseEarlySolutions(course: Course, ids: string[], now = Date.now()): Promise<void> {
  const extensions = await readExtensions(course);
  for (const id of ids) {
    const holders = course.assignments.filter(({ exercises }) => exercises.includes(id));
    const [reason] =
      holders.length > 0
        ? holders.flatMap((assignment) => whyOpen(assignment, course, extensions, now) ?? [])
        : [`It is in no assignment of ${layout.course}, so nothing says when it closes.`];
    if (reason) throw new CourseError(`The solution of ${id} cannot go out yet, so nothing was written. ${reason}`);
  }
}
