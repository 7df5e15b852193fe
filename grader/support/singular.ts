// Matrices whose columns depend on one another or do not, and how `solveNormal` answers them.
import { attempt, type Random, rows } from "@vecgrade/harness";
import type { Matrix, Vector } from "@vecgrade/linalg";
import type { solveNormal } from "@vecgrade/regression";
import { matrix } from "./problem.ts";

type Subject = { solveNormal: typeof solveNormal };

export const decimals = rows([0.1, 2.3], [1.7, -0.6], [-1.3, 0.9], [2.9, 1.4], [0.8, -2.2]);

export const withColumn = (X: Matrix, entry: (row: Vector) => number): Matrix =>
  X.map((row) => [...row, Number(entry(row).toFixed(6))]);

/** Rows whose columns are far from dependent: for each column, one row stands well out from the rest. No two are equal. */
export function independent(random: Random, n: number, d: number): Matrix {
  const rows = matrix(random, n, d, 1).map((row, i) =>
    row.map((x, j) => Math.round(1000 * x + (i === j ? 7000 : 0) + (i % 10)) / 1000),
  );
  return random.shuffle(rows);
}

export function describeAttempt(s: Subject, X: Matrix, y: Vector): string {
  const result: unknown = attempt(() => s.solveNormal(X, y));
  if (result === "an error") return result;
  if (result instanceof Error) return "an Error that is returned, not thrown";
  if (!Array.isArray(result) || result.length === 0) return "no error, and no theta";
  if (result.every((x) => x === 0)) return "no error, and a theta of zeros";
  return result.every(Number.isFinite) ? "no error, and a theta" : "no error, and a theta that is not finite";
}

/** Stops at the first X that is let through. What comes back then is rounding noise, so it is not described. */
export function refusesAll(s: Subject, singular: Matrix[]): string {
  const targets = (X: Matrix): Vector => X.map((_, i) => 3 * i - 4);
  return singular.every((X) => attempt(() => s.solveNormal(X, targets(X))) === "an error") ? "an error" : "no error";
}
