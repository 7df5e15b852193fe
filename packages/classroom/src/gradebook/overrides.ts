import { CourseError } from "@vecgrade/harness";
import { parsePoints } from "../sheet/points.ts";
import type { Sheet } from "../sheet/read.ts";
import { cellOf, columnOf, findTable, plain } from "../sheet/table.ts";

const COLUMNS = ["student", "exercise", "score", "reason"];

export interface Override {
  score: number;
  reason: string;
}

/** By student, then by the gradebook's column: an exercise, "penalty" or "total". */
export type Overrides = Map<string, Map<string, Override>>;

/** `students` are the gradebook's ids, and `limits` the highest score that each column can take. */
export function readOverrides(sheet: Sheet, students: string[], limits: Map<string, number>): Overrides {
  const table = findTable(sheet, (cells) => COLUMNS.every((name) => columnOf(cells, name) >= 0));
  if (!table) throw new CourseError(`${sheet.path} needs a header row with the columns ${COLUMNS.join(", ")}.`);
  const columns = COLUMNS.map((name) => columnOf(table.header, name));
  const rowsOf = new Map<string, number>();
  for (const id of students) rowsOf.set(id, (rowsOf.get(id) ?? 0) + 1);

  const overrides: Overrides = new Map();
  for (const row of table.rows) {
    const [typed, exercise, points, reason] = columns.map((column) => cellOf(row, column));
    const refuse = (cause: string): CourseError => table.complaint(row, cause);
    // The gradebook puts an apostrophe before an id that looks like a formula.
    const student = rowsOf.has(typed) ? typed : typed.replace(/^'/, "");
    if (!rowsOf.has(student)) {
      const near = students.find((id) => plain(id).replace(/^0+/, "") === plain(typed).replace(/^0+/, ""));
      throw refuse(`there is no student "${typed}".${near ? ` Did you mean "${near}"?` : ""}`);
    }
    if (rowsOf.get(student) !== 1)
      throw refuse(`"${student}" is the id of both a roster row and an unmatched submission.`);

    const [column, limit] = [...limits].find(([name]) => plain(name) === plain(exercise)) ?? [];
    if (column === undefined || limit === undefined) {
      throw refuse(`the exercise "${exercise}" is not one of ${[...limits.keys()].join(", ")}.`);
    }
    const score = parsePoints(points);
    if (score === undefined || score > limit) throw refuse(`the score "${points}" is not a number from 0 to ${limit}.`);
    if (!reason) throw refuse("the reason is empty.");

    const own = overrides.get(student) ?? new Map<string, Override>();
    if ((own.get(column)?.score ?? score) !== score)
      throw refuse(`${student} already has another score for ${column}.`);
    overrides.set(student, own.set(column, { score, reason }));
  }
  return overrides;
}
