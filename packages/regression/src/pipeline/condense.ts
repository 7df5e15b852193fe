import { type Examples, examplesOf } from "@vecgrade/linalg/tuned";
import { factor } from "../exact/householder.ts";
import type { Scaler } from "../scaling.ts";
import { type Dataset, scaledDesign } from "./dataset.ts";

/** Condensing costs about as much as 10·d updates on all rows. */
export function worthCondensing({ d, y }: Examples, steps: number): boolean {
  return steps > 20 * d && y.length > 8 * (d + 1);
}

/**
 * 2(d + 1) made-up rows with the means and covariances of the scaled features and the target. The loss depends on
 * nothing else, so batch descent takes the same path on them as on the data, however many rows that has.
 */
export function condense(data: Dataset, scaler: Scaler): Examples {
  // Q's first column lies along the ones, so a column's first coordinate is its mean and the others its spread.
  const [ones, ...columns] = factor([...scaledDesign(data, scaler), data.y.slice()]).coordinates;
  const reach = Math.sqrt(columns.length / data.y.length);
  const rows = columns.flatMap((_, k) =>
    [reach, -reach].map((side) => columns.map((column) => column[0] / ones[0] + side * (column[k + 1] ?? 0))),
  );
  return examplesOf(
    rows.map((row) => row.slice(0, -1)),
    rows.map((row) => row[row.length - 1]),
  );
}
