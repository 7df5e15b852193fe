import type { Column } from "./column.ts";
import type { Header } from "./header.ts";
import { InputError } from "./input-error.ts";
import { isBlank, isText } from "./numbers.ts";
import { type Rows, SPACES } from "./rows.ts";

const TOTAL_LABEL = /^(?:(?:grand )?totals?|sum|all|average|mean):?$/i;

const QUOTING: Record<string, string> = {
  ",": ". A cell that holds a comma needs quotes",
  [SPACES]: ". A cell that holds a space needs quotes",
};

/** What the rows of data show besides their numbers. An index counts those rows from 0. */
export type Body = {
  /** The number in the file of the row with this index. */
  rowNumber: (index: number) => number;
  /** Whether the first rows hold any text. */
  hasLabels: boolean;
  /** The rows that start with a word such as "Total". A word that starts several rows is a category, and is not listed. */
  totalLabels: { index: number; label: string }[];
};

/** Hands each column the cells at its position. Throws on a row that cannot be lined up with the header. */
export async function readBody(
  rows: Rows,
  { names, firstRow }: Header,
  positions: number[],
  columns: Column[],
  onRows?: (count: number) => void,
): Promise<Body> {
  const width = names.findLastIndex((name) => name !== "") + 1;
  let count = 0;
  /** For each blank row, how many rows of data come before it. */
  const blanks: number[] = [];
  const labelled = new Map<string, number | undefined>();
  await rows.forEach((cells, row) => {
    if (row < firstRow) return;
    if (cells.every(isBlank)) {
      blanks.push(count);
      return;
    }
    if (cells.length !== names.length && (cells.length < width || !cells.slice(width).every(isBlank))) {
      const advice = cells.length > width ? (QUOTING[rows.delimiter] ?? "") : "";
      throw new InputError(`Row ${row} should have ${width} cells, but has ${cells.length}${advice}`);
    }
    for (let k = 0; k < columns.length; k++) columns[k].add(cells[positions[k]] ?? "", row);
    const label = cells[0].trim();
    // Most rows start with a digit or a sign, and comparing is quicker than matching.
    if (label.charCodeAt(0) >= 65 && TOTAL_LABEL.test(label))
      labelled.set(label, labelled.has(label) ? undefined : count);
    count++;
    if (row % 4096 === 0) onRows?.(row);
  });
  return {
    rowNumber: (index) => firstRow + index + blanks.findLastIndex((before) => before <= index) + 1,
    hasLabels: rows.preview.slice(firstRow - 1).some((cells) => cells.some(isText)),
    totalLabels: [...labelled].flatMap(([label, index]) => (index === undefined ? [] : { index, label })),
  };
}
