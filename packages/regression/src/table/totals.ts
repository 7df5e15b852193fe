import type { Body } from "./body.ts";
import { InputError, listed, quoted } from "./input-error.ts";
import { findSums } from "./sums.ts";

export const TOTALS_CHOICES = ["drop", "keep"] as const;
export type TotalsChoice = (typeof TOTALS_CHOICES)[number];

const CHOOSE = "Add --totals drop or --totals keep";

/** The rows, counted from 0, that were left out as totals, and what to tell the user. */
type Totals = { rows: Set<number>; notes: string[] };

/** Puts NaN in the rows that are totals. Throws on a row that is as likely to be data, unless `choice` settles it. */
export function removeTotals(columns: Float64Array[], body: Body, choice?: TotalsChoice): Totals {
  const removed = new Set<number>();
  const notes: string[] = [];
  if (choice === "keep") return { rows: removed, notes };
  function remove(row: number): void {
    removed.add(row);
    for (const values of columns) values[row] = Number.NaN;
  }
  /** A row that lacks a number is not fitted in any case, and may hold its label there. */
  const mayGo = (row: number): boolean => choice === "drop" || columns.some((values) => Number.isNaN(values[row]));
  function named(rows: Iterable<number>): string {
    const sorted = [...rows].sort((a, b) => a - b);
    return `${sorted.length === 1 ? "row" : "rows"} ${listed(sorted, body.rowNumber)}`;
  }

  const sums = findSums(columns);
  if (sums) {
    const { rows, evidence } = sums;
    const isCalledTotal = body.totalLabels.some(({ index }) => rows.includes(index));
    // People label their totals, so a table of numbers alone needs stronger evidence.
    const isShown = evidence === "certain" || (evidence === "likely" && body.hasLabels);
    if (isShown || isCalledTotal || rows.every(mayGo)) rows.forEach(remove);
    else if (evidence === "slight")
      notes.push(`Kept ${named(rows)}, which may be a sum by chance. If it is a total, add --totals drop.`);
    else
      throw new InputError(`The numbers in ${named(rows)} are sums of other rows, as totals or by chance. ${CHOOSE}`);
  }
  // A sum over a whole column takes in any total that was there before it.
  const earlier = removed.size > 0 ? findSums(columns) : undefined;
  if (earlier?.evidence === "certain") earlier.rows.forEach(remove);

  // A mean, or a total of more rows than the file holds, is known only by its label and its place.
  for (const { index, label } of body.totalLabels.toReversed()) {
    const before = [...removed].filter((row) => row < index).length;
    const isAtAnEnd = before === index || removed.size - before === columns[0].length - 1 - index;
    if (removed.has(index) || !isAtAnEnd) continue;
    if (!mayGo(index)) {
      const row = `Row ${body.rowNumber(index)} starts with ${quoted(label)}`;
      throw new InputError(`${row}, but is not the sum of the other rows. ${CHOOSE}`);
    }
    remove(index);
  }

  if (removed.size > 0) {
    const what = removed.size === 1 ? "sums up other rows. If it is" : "sum up other rows. If they are";
    notes.push(`Left out ${named(removed)}, which ${what} data, add --totals keep.`);
  }
  return { rows: removed, notes };
}
