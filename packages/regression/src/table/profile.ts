import type { Sheet } from "./sheet.ts";

type Tally = {
  sum: number;
  /** The sum of the absolute values. */
  size: number;
  nonZero: number;
  /** The two greatest absolute values, and the row of the first. */
  most: number;
  secondMost: number;
  rowOfMost: number;
};

/** What one pass learns of a column, apart from its missing cells. */
export type ColumnProfile = Tally & {
  place: number;
  at: (row: number) => number;
  /** How far floating-point rounding may move the sum. */
  noise: number;
  hasBothSigns: boolean;
};

export function profilesOf(sheet: Sheet, places: number[]): ColumnProfile[] {
  let tallies = places.map((): Tally => ({ sum: 0, size: 0, nonZero: 0, most: 0, secondMost: 0, rowOfMost: 0 }));
  let first = 0;
  for (const columns of sheet.pages(places)) {
    tallies = tallies.map((tally, j) => tallied(tally, columns[j], first));
    first += columns[0].length;
  }
  return tallies.map((tally, j) => ({
    ...tally,
    place: places[j],
    at: (row) => sheet.get(row, places[j]),
    noise: 1e-12 * tally.size,
    hasBothSigns: Math.abs(tally.sum) < tally.size,
  }));
}

/** The tally once these values, from row `first` on, are added. */
function tallied(
  { sum, size, nonZero, most, secondMost, rowOfMost }: Tally,
  values: Float64Array,
  first: number,
): Tally {
  for (let i = 0; i < values.length; i++) {
    const x = Math.abs(values[i]);
    if (!(x > 0)) continue;
    sum += values[i];
    size += x;
    nonZero++;
    if (x <= secondMost) continue;
    secondMost = Math.min(x, most);
    if (x > most) rowOfMost = first + i;
    most = Math.max(x, most);
  }
  return { sum, size, nonZero, most, secondMost, rowOfMost };
}
