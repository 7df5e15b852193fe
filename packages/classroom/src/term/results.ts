// What one assignment's results tell the rest of the term, and how one assignment's folder finds the others.
import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { type AssignmentDefinition, type Course, CourseError } from "@vecgrade/harness";
import { Deadline } from "@vecgrade/harness/deadline";
import type { EntryStatus, GradebookEntry } from "../gradebook/entry.ts";
import type { Member } from "../gradebook/members.ts";
import { groupBy } from "../lists.ts";
import type { Platform } from "../person.ts";
import type { Roster } from "../roster/roster.ts";
import { readRecord, storeIn, writeWhole } from "../store/folder.ts";
import { identify, joinStudents, type KnownStudent } from "./students.ts";

export interface AssignmentTotal extends KnownStudent {
  total?: number;
  status: EntryStatus;
  lateDaysUsed: number;
  isExcused?: boolean;
}

/** Derived, and written again by every run. */
export interface AssignmentTotals {
  assignment: string;
  outOf: number;
  rows: AssignmentTotal[];
}

/** Where the students' ids come from. */
export interface IdSources {
  platform?: Platform;
  roster?: Roster;
}

const totalsPath = (out: string): string => storeIn(out, "totals.json");

export const loadTotals = (out: string): AssignmentTotals | undefined => readRecord(totalsPath(out));

export function saveTotals(
  out: string,
  assignment: string,
  outOf: number,
  entries: GradebookEntry[],
  ids: IdSources,
): void {
  const rows = entries.map(({ member, total, status, lateDaysUsed }) => ({
    ...identify(member, ids.platform, ids.roster),
    total,
    status,
    lateDaysUsed,
    isExcused: member.enrolled?.isExcused,
  }));
  writeWhole(out, totalsPath(out), JSON.stringify({ assignment, outOf, rows } satisfies AssignmentTotals), true);
}

/** By deadline, or as they are declared if one has none. Late days are spent in this order. */
export function inTermOrder({ assignments, term }: Course): AssignmentDefinition[] {
  if (assignments.some(({ due }) => due === undefined)) return assignments;
  const dueOf = (assignment: AssignmentDefinition): number => Number(Deadline.of(assignment, term.timeZone)?.due);
  return assignments.toSorted((a, b) => dueOf(a) - dueOf(b));
}

/** The results of each of the assignments `ids` among the folders in `folder`. */
export function findResults(folder: string, ids: string[]): Map<string, string> {
  const folders = (ids.length > 0 && existsSync(folder) ? readdirSync(folder) : []).map((name) => join(folder, name));
  const found = groupBy(folders, (out) => [loadTotals(out)?.assignment].filter((id) => id && ids.includes(id)));
  return new Map(
    ids.flatMap((id): [string, string][] => {
      const all = found.get(id) ?? [];
      const chosen = all.length > 1 ? all.find((out) => basename(out) === id) : all[0];
      if (all.length === 0 || chosen) return chosen ? [[id, chosen]] : [];
      throw new CourseError(`${all.join(" and ")} each hold results of ${id}. Name the one that counts "${id}".`);
    }),
  );
}

export interface LateDaysSpent {
  byMember: Map<Member, number>;
  /** The earlier assignments whose results are not beside these. */
  missing: string[];
}

/** The late days that each student used before the assignment `id`, whose results are in `out`. */
export function lateDaysBefore(
  course: Course,
  id: string,
  out: string,
  members: Member[],
  ids: IdSources,
): LateDaysSpent {
  const order = inTermOrder(course);
  const before = order.slice(
    0,
    order.findIndex((assignment) => assignment.id === id),
  );
  const earlier = before.map((assignment) => assignment.id);
  const found = findResults(dirname(resolve(out)), earlier);
  const own = members.map((member) => ({ ...identify(member, ids.platform, ids.roster), lateDaysUsed: 0, member }));
  const tables = new Map<string, (KnownStudent & { lateDaysUsed: number; member?: Member })[]>([[id, own]]);
  for (const [other, folder] of found) tables.set(other, loadTotals(folder)?.rows ?? []);

  const byMember = new Map<Member, number>();
  const isAnyUsed = [...tables.values()].some((rows) => rows.some(({ lateDaysUsed }) => lateDaysUsed > 0));
  for (const rows of isAnyUsed ? joinStudents(tables) : []) {
    const member = rows.get(id)?.member;
    if (member)
      byMember.set(
        member,
        [...rows.values()].reduce((sum, row) => sum + row.lateDaysUsed, 0),
      );
  }
  return { byMember, missing: earlier.filter((other) => !found.has(other)) };
}
