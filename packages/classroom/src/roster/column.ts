import { CourseError } from "@vecgrade/harness";
import { parsePoints } from "../sheet/points.ts";
import { cellOf, plain, type Row, type Table } from "../sheet/table.ts";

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
export function maximumIn(table: Table, rows: Row[], column: number): number | undefined {
  const row = rows.find((row) => cellOf(row, column));
  if (!row) return undefined;
  const points = parsePoints(cellOf(row, column));
  if (points === undefined) throw table.complaint(row, `the maximum grade "${cellOf(row, column)}" is not a number.`);
  return points;
}
