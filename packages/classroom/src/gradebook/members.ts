import { inOrder } from "../order.ts";
import { matchRoster } from "../roster/match.ts";
import type { Enrolled, Roster } from "../roster/roster.ts";
import type { Person, Platform } from "../sources/hand-in.ts";

/** Someone who gets a row in the gradebook: because they handed in, because they are on the roster, or both. */
export interface Member<P> {
  id: string;
  name: string;
  submitter?: P;
  enrolled?: Enrolled;
}

export function membersOf<P extends Person>(people: P[], platform: Platform, roster?: Roster): Member<P>[] {
  const all = roster ? [...matchRoster(roster, platform, people)] : [];
  const matches = new Map(all.flatMap(([enrolled, own]) => (own.length === 1 ? [[enrolled, own[0]]] : [])));
  const matched = new Set(matches.values());
  const enrolled = (roster?.students ?? []).map((enrolled): Member<P> => {
    const submitter = matches.get(enrolled);
    // A Moodle submission may be a group's, and bear the group's id.
    const id = submitter && platform !== "moodle" ? submitter.id : enrolled.id;
    return { id, name: enrolled.name || (submitter?.name ?? ""), submitter, enrolled };
  });
  const others = people
    .filter((person) => !matched.has(person))
    .map((submitter): Member<P> => ({ id: submitter.id, name: submitter.name, submitter }));
  return [...enrolled, ...others].sort((a, b) => inOrder(a.id, b.id));
}
