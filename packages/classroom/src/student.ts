import type { Submission } from "@vecgrade/harness";
import { inOrder } from "./order.ts";
import type { Download, Person } from "./sources/hand-in.ts";

export interface Student extends Person {
  /** The ids of everyone who shares the submission, when there are several. */
  group?: string[];
  late?: boolean;
  submittedAt?: string;
}

export interface Work {
  student: Student;
  read(): Promise<Submission>;
}

/** Each member of a group is graded as a student of their own. */
export function workIn({ handIns }: Download): Work[] {
  const work = handIns.flatMap(({ people, late, submittedAt, read }) => {
    const group = people.length > 1 ? people.map(({ id }) => id) : undefined;
    return people.map((person) => ({ student: { ...person, group, late, submittedAt }, read }));
  });
  return work.sort((a, b) => inOrder(a.student.id, b.student.id));
}
