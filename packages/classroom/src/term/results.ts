// What one assignment's results tell the rest of the term, and how one assignment's folder finds the others.
import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { type AssignmentDefinition, type Course, CourseError } from "@vecgrade/harness";
import { Deadline } from "@vecgrade/harness/deadline";
import type { EntryStatus, GradebookEntry } from "../gradebook/entry.ts";
import { type Extension, readExtensions } from "../gradebook/extensions.ts";
import type { Member } from "../gradebook/members.ts";
import { groupBy } from "../lists.ts";
import type { Platform } from "../person.ts";
import type { Roster } from "../roster/roster.ts";
import { digest, readRecord, storeIn, writeWhole } from "../store/folder.ts";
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
  /** See `basisOf`. */
  basis: string;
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
  about: Omit<AssignmentTotals, "rows">,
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
  writeWhole(out, totalsPath(out), JSON.stringify({ ...about, rows } satisfies AssignmentTotals), true);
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

/** Each earlier assignment, with its rows if it has results. */
type EarlierRows = [id: string, rows?: AssignmentTotal[]][];

/** Those that may have used late days before the assignment `id`, whose results are in `out`. */
export function rowsBefore(course: Course, id: string, out: string): EarlierRows {
  const order = course.term.lateDays ? inTermOrder(course).map((assignment) => assignment.id) : [];
  const earlier = order.slice(0, Math.max(0, order.indexOf(id)));
  const found = findResults(dirname(resolve(out)), earlier);
  return earlier.map((other) => {
    const folder = found.get(other);
    return [other, folder === undefined ? undefined : loadTotals(folder)?.rows];
  });
}

/** A digest of what an assignment's totals take from outside its folder, the checks apart. */
export function basisOf(course: Course, id: string, extensions: Extension[], earlier: EarlierRows): string {
  const own = extensions.flatMap(({ assignment, student, terms }) => (assignment === id ? [[student, terms]] : []));
  const spent = earlier.flatMap(([, rows = []]) =>
    rows.flatMap(({ keys, lateDaysUsed }) => (lateDaysUsed > 0 ? [[keys, lateDaysUsed]] : [])),
  );
  return digest(JSON.stringify([course.term, course.assignments.find((one) => one.id === id), own, spent]));
}

/** Whether the declaration, an extension or the use of late days has changed since the totals in `out` were derived. */
export async function isOutOfDate(course: Course, out: string): Promise<boolean> {
  const { assignment: id, basis } = loadTotals(out) ?? {};
  return id !== undefined && basis !== basisOf(course, id, await readExtensions(course), rowsBefore(course, id, out));
}

export interface LateDaysSpent {
  byMember: Map<Member, number>;
  /** The earlier assignments whose results are not beside these. */
  missing: string[];
}

/** The late days that each student used before the assignment `id`. */
export function lateDaysBefore(id: string, earlier: EarlierRows, members: Member[], ids: IdSources): LateDaysSpent {
  const own = members.map((member) => ({ ...identify(member, ids.platform, ids.roster), lateDaysUsed: 0, member }));
  const tables = new Map<string, (KnownStudent & { lateDaysUsed: number; member?: Member })[]>([[id, own]]);
  for (const [other, rows] of earlier) if (rows) tables.set(other, rows);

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
  return { byMember, missing: earlier.flatMap(([other, rows]) => (rows ? [] : other)) };
}
