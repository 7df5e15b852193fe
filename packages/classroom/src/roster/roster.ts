// What every platform's roster has, and the sheet of marks that is made from it.

import { CourseError, sumPoints } from "@vecgrade/harness";
import { BOM, cellOf, parsePoints, plain, type SheetRow, type Table, writeSheet } from "../sheet.ts";

export interface Enrolled {
  row: SheetRow;
  /** The platform's own id. */
  id: string;
  /** Empty in a blind worksheet. */
  name: string;
  /** Other ids that the school knows them by: student number, login, email. */
  aliases: string[];
  group?: string;
  late?: boolean;
  /** In milliseconds, where the worksheet says how late. */
  lateBy?: number;
  /** Moodle has granted one, and counts `lateBy` from it. */
  hasExtension?: boolean;
  isExcused?: boolean;
  /** They uploaded files to Moodle, but have not submitted them. */
  isDraft?: boolean;
}

/** One column of the sheet that the platform imports. */
export interface ImportColumn {
  heading: string;
  /** The roster's column to copy, or -1 for blank cells, or else what to write. */
  from: number | "id" | "mark" | "time";
}

/** A teacher's Canvas gradebook export or Moodle grading worksheet. */
export interface Roster {
  platform: "canvas" | "moodle";
  table: Table;
  students: Enrolled[];
  /** The column to fill in. */
  column: number;
  /** Moodle's column of feedback comments, if the assignment has them. */
  commentColumn?: number;
  /** What the platform marks that column out of. */
  outOf?: number;
  /** Both platforms post every cell that differs from theirs, so other marks and comments are not among these. */
  importColumns: ImportColumn[];
}

/** Canvas ends an assignment's heading with its id. */
export const ASSIGNMENT_ID = /\s*\((\d+)\)\s*$/;

/** The one of `candidates` that the teacher named, by its heading, title or id, or else the only one. */
export function chooseColumn(header: string[], candidates: number[], wanted: string | undefined): number {
  const namesOf = (heading: string): string[] =>
    [heading, heading.replace(ASSIGNMENT_ID, ""), ASSIGNMENT_ID.exec(heading)?.[1] ?? ""].map(plain);
  const fitting = candidates.filter((column) => !wanted || namesOf(header[column]).includes(plain(wanted)));
  if (fitting.length === 1) return fitting[0];
  if (candidates.length === 0) {
    throw new CourseError("The roster has no assignment column. Create and publish the assignment, then export again.");
  }
  const cause = wanted
    ? `The roster has ${fitting.length > 0 ? "more than one" : "no"} column "${wanted}".`
    : "The roster has several columns that could take the grades.";
  const choices = (fitting.length > 0 ? fitting : candidates).map((column) => `\n  ${header[column].trim()}`);
  throw new CourseError(`${cause} Name one of these with --roster-column:${choices.join("")}`);
}

/** What the first of `rows` to say anything marks the work out of. A wrong scale would misgrade everyone. */
export function maximumIn(table: Table, rows: SheetRow[], column: number): number | undefined {
  const row = rows.find((row) => cellOf(row, column));
  if (!row) return undefined;
  const points = parsePoints(cellOf(row, column));
  if (points === undefined) throw table.complaint(row, `the maximum grade "${cellOf(row, column)}" is not a number.`);
  return points;
}

/**
 * The sheet to import: a row for each student with a mark, on the platform's scale. Canvas would post a blank cell,
 * and would set the assignment's points from a Points Possible row, so neither is written.
 */
export function fillRoster(roster: Roster, marks: Map<Enrolled, number>, maxScore: number, now = new Date()): string {
  const { students, importColumns, outOf } = roster;
  const scale = outOf && maxScore ? outOf / maxScore : 1;
  const time = now.toISOString().replace(/\.\d+Z$/, "Z");
  const rows = students.flatMap((student) => {
    const mark = marks.get(student);
    if (mark === undefined || student.isExcused) return [];
    const written = { id: student.id, mark: sumPoints([scale * mark]), time };
    return [importColumns.map(({ from }) => (typeof from === "number" ? cellOf(student.row, from) : written[from]))];
  });
  const header = importColumns.map(({ heading }) => heading);
  const sheet = writeSheet([header, ...rows]);
  // Canvas compares this heading exactly, and some of its versions take the byte order mark for part of it.
  return header[0] === "LastName" ? sheet.slice(BOM.length) : sheet;
}
