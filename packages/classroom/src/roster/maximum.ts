import { parsePoints } from "../sheet/points.ts";
import { cellOf, type Row, type Table } from "../sheet/table.ts";

/** What the first of `rows` to say anything marks the work out of. A wrong scale would misgrade everyone. */
export function maximumIn(table: Table, rows: Row[], column: number): number | undefined {
  const row = rows.find((row) => cellOf(row, column));
  if (!row) return undefined;
  const points = parsePoints(cellOf(row, column));
  if (points === undefined) throw table.complaint(row, `the maximum grade "${cellOf(row, column)}" is not a number.`);
  return points;
}
