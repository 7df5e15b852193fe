import type { Body } from "./body.ts";
import { InputError, listed, quoted } from "./input-error.ts";
import { findSums } from "./sums.ts";

export const TOTALS_CHOICES = ["drop", "keep"] as const;
export type TotalsChoice = (typeof TOTALS_CHOICES)[number];

const CHOOSE = "Add --totals drop or --totals keep";

/** The rows, counted from 0, that were left out as totals, and what to tell the user. */
type Totals = { rows: Set<number>; notes: string[] };

/** Puts NaN at these places in the rows that are totals. Throws on a row that is as likely to be data, unless `choice` settles it. */
export function removeTotals(body: Body, places: number[], choice?: TotalsChoice): Totals {
  const { sheet, totalLabels } = body;
  const removed = new Set<number>();
  const notes: string[] = [];
  if (choice === "keep") return { rows: removed, notes };
  function remove(row: number): void {
    removed.add(row);
    for (const place of places) sheet.set(row, place, Number.NaN);
  }
  /** A row that lacks a number is not fitted in any case, and may hold its label there. */
  const mayGo = (row: number): boolean =>
    choice === "drop" || places.some((place) => Number.isNaN(sheet.get(row, place)));
  function named(rows: Iterable<number>): string {
    const sorted = [...rows].sort((a, b) => a - b);
    return `${sorted.length === 1 ? "row" : "rows"} ${listed(sorted, (row) => body.rowNumber(row))}`;
  }

  const sums = findSums(sheet, places);
  if (sums) {
    const { rows, evidence } = sums;
    const isCalledTotal = totalLabels.some(({ index }) => rows.includes(index));
    // People label their totals, so a table of numbers alone needs stronger evidence.
    const isShown = evidence === "certain" || (evidence === "likely" && body.hasLabels);
    if (isShown || isCalledTotal || rows.every(mayGo)) rows.forEach(remove);
    else if (evidence === "slight")
      notes.push(`Kept ${named(rows)}, which may be a sum by chance. If it is a total, add --totals drop.`);
    else
      throw new InputError(`The numbers in ${named(rows)} are sums of other rows, as totals or by chance. ${CHOOSE}`);
  }
  // A sum over a whole column takes in any total that was there before it.
  const earlier = removed.size > 0 ? findSums(sheet, places) : undefined;
  if (earlier?.evidence === "certain") earlier.rows.forEach(remove);

  // A mean, or a total of more rows than the file holds, is known only by its label and its place.
  for (const { index, label } of totalLabels.toReversed()) {
    const before = [...removed].filter((row) => row < index).length;
    const isAtAnEnd = before === index || removed.size - before === sheet.length - 1 - index;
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
