import type { Random } from "@vecgrade/harness";
import type { Matrix, Vector } from "@vecgrade/linalg";
import { matrix } from "./problem.ts";

export const decimals = [
  [0.1, 2.3],
  [1.7, -0.6],
  [-1.3, 0.9],
  [2.9, 1.4],
  [0.8, -2.2],
];

export const withColumn = (X: Matrix, entry: (row: Vector) => number): Matrix =>
  X.map((row) => [...row, Number(entry(row).toFixed(6))]);

/** Rows whose columns are far from dependent: for each column, one row stands well out from the rest. No two are equal. */
export function independent(random: Random, n: number, d: number): Matrix {
  const rows = matrix(random, n, d, 1).map((row, i) =>
    row.map((x, j) => Math.round(1000 * x + (i === j ? 7000 : 0) + (i % 10)) / 1000),
  );
  return random.shuffle(rows);
}
