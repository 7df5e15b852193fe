// Finds the same student in the results of several assignments, which may come from different platforms.
import { CourseError } from "@vecgrade/harness";
import type { Member } from "../gradebook/members.ts";
import { groupBy } from "../lists.ts";
import type { Platform } from "../person.ts";
import type { Roster } from "../roster/roster.ts";

export interface KnownStudent {
  /** What the term's gradebook calls them. */
  id: string;
  name: string;
  /** All that identifies them beyond one assignment. */
  keys: string[];
}

/** Moodle numbers its participants afresh for each assignment, and Canvas's numbers mean nothing elsewhere. */
export function identify({ id, name, attempts, enrolled }: Member, platform?: Platform, roster?: Roster): KnownStudent {
  const people = attempts.map(({ person }) => person);
  const ownIds = people.map((person) => (enrolled && person.sharedId) || person.id);
  const canvasIds = [
    ...(platform === "canvas" ? ownIds : []),
    ...(enrolled && roster?.platform === "canvas" ? [enrolled.id] : []),
  ];
  const others = [
    ...(enrolled?.aliases ?? []),
    ...(platform === "canvas" || platform === "moodle" ? [] : ownIds),
    ...people.flatMap(({ email }) => email ?? []),
  ];
  const keys = [...canvasIds.map((own) => `canvas ${own}`), ...others.map((own) => `id ${own.toLowerCase()}`)];
  const isParticipantId = platform === "moodle" || (roster?.platform === "moodle" && attempts.length === 0);
  return { id: (isParticipantId && others[0]) || id, name, keys: [...new Set(keys)] };
}

/**
 * Each student's rows, by assignment. `tables` has each assignment's rows. A key that two rows of one assignment
 * share identifies neither, so those rows go by their exact id.
 */
export function joinStudents<Row extends KnownStudent>(tables: Map<string, Row[]>): Map<string, Row>[] {
  const shared = new Set(
    [...tables.values()].flatMap((rows) =>
      [...groupBy(rows, ({ keys }) => keys)].flatMap(([key, own]) => (own.length > 1 ? key : [])),
    ),
  );
  const keysOf = ({ keys, id }: Row): string[] => keys.map((key) => (shared.has(key) ? `${key} ${id}` : key));
  const all = [...tables].flatMap(([assignment, rows]) => rows.map((row) => ({ assignment, row })));
  const withKey = groupBy(all, ({ row }) => keysOf(row));

  const seen = new Set<(typeof all)[number]>();
  const students = all.flatMap((first) => {
    if (seen.has(first)) return [];
    const linked = new Set([first]);
    for (const { row } of linked)
      for (const other of keysOf(row).flatMap((key) => withKey.get(key) ?? [])) linked.add(other);
    const rows = new Map<string, Row>();
    for (const one of linked) {
      const twin = rows.get(one.assignment);
      if (twin) {
        throw new CourseError(
          `In ${one.assignment}, ${twin.id} and ${one.row.id} are one student, by another assignment's roster. ` +
            `Grade ${one.assignment} with --roster too.`,
        );
      }
      rows.set(one.assignment, one.row);
      seen.add(one);
    }
    return [rows];
  });
  refuseStrangers(tables, students);
  return students;
}

/** Otherwise each student would get two rows, with a 0 in each for what is in the other. */
function refuseStrangers(tables: Map<string, KnownStudent[]>, students: Map<string, KnownStudent>[]): void {
  const [first, ...later] = tables.keys();
  const joined = new Set([first]);
  for (const id of joined) {
    for (const rows of students) if (rows.has(id)) for (const other of rows.keys()) joined.add(other);
  }
  const stranger = later.find((id) => !joined.has(id));
  if (stranger === undefined) return;
  throw new CourseError(
    `The results of ${first} and ${stranger} have no student in common, so their ids must be of different kinds. ` +
      "Grade them with --roster, whose logins and emails identify students from one assignment to the next.",
  );
}
