import type { Column } from "./column.ts";
import { type Header, isBlank } from "./header.ts";
import { InputError, quoted } from "./input-error.ts";
import type { Rows } from "./rows.ts";

const TOTALS = /^(?:(?:grand )?totals?|sum|average):?$/i;

/** Hands each column the cells at its position. Throws on a row that cannot be lined up with the header. */
export async function readBody(
  rows: Rows,
  { names, firstRow }: Header,
  positions: number[],
  columns: Column[],
  onRows?: (count: number) => void,
): Promise<void> {
  const width = names.findLastIndex((name) => name !== "") + 1;
  let last = { cells: [] as string[], row: 0 };
  let labelled = 0;
  await rows.forEach((cells, row) => {
    if (row < firstRow || cells.every(isBlank)) return;
    if (cells.length !== names.length && (cells.length < width || !cells.slice(width).every(isBlank))) {
      const advice = cells.length > width && rows.delimiter === "," ? ". A cell that holds a comma needs quotes" : "";
      throw new InputError(`Row ${row} should have ${width} cells, but has ${cells.length}${advice}`);
    }
    for (let k = 0; k < columns.length; k++) columns[k].add(cells[positions[k]] ?? "", row);
    if (TOTALS.test(cells[0].trim())) labelled++;
    last = { cells, row };
    if (row % 4096 === 0) onRows?.(row);
  });
  // Its label is often in a column that is not used, where nothing else would notice it.
  if (labelled === 1 && TOTALS.test(last.cells[0].trim())) {
    throw new InputError(`Row ${last.row} starts with ${quoted(last.cells[0])}, so it sums up the data. Delete it`);
  }
}
