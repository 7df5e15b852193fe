import { columnsOf, lengthOf, type Matrix, type Vector } from "./shape.ts";

/** Once rows and columns are scaled to size 1, a pivot below this is rounding error and not data. */
const SMALLEST_PIVOT = 1e-13;

const largest = (v: Vector): number => v.reduce((most, x) => Math.max(most, Math.abs(x)), 0);

/** The x with Ax = v, by Gaussian elimination. Shapes: n×n, n → n. Throws if A is singular to within rounding. */
export function solve(A: Matrix, v: Vector): Vector {
  const n = columnsOf(A, "solve");
  if (A.length !== n || lengthOf(v, "solve") !== n) {
    throw new RangeError(`solve needs an n×n matrix and n values, but got ${A.length}×${n} and ${v.length}`);
  }

  // Scaling makes "singular" mean the same whatever the units of each row and column.
  const rowSizes = A.map(largest);
  const columnSizes = Array.from(v, (_, j) => largest(A.map((row, i) => row[j] / rowSizes[i])));
  const rows = A.map((row, i) => [...Array.from(row, (x, j) => x / rowSizes[i] / columnSizes[j]), v[i] / rowSizes[i]]);

  for (let k = 0; k < n; k++) {
    let best = k;
    for (let i = k + 1; i < n; i++) if (Math.abs(rows[i][k]) > Math.abs(rows[best][k])) best = i;
    [rows[k], rows[best]] = [rows[best], rows[k]];
    if (!(Math.abs(rows[k][k]) > SMALLEST_PIVOT)) throw new RangeError("solve: the matrix is singular");
    for (let i = k + 1; i < n; i++) {
      const factor = rows[i][k] / rows[k][k];
      for (let j = k; j <= n; j++) rows[i][j] -= factor * rows[k][j];
    }
  }

  const x: Vector = new Array(n).fill(0);
  for (let i = n - 1; i >= 0; i--) {
    let rest = rows[i][n];
    for (let j = i + 1; j < n; j++) rest -= rows[i][j] * x[j];
    x[i] = rest / rows[i][i];
  }
  return x.map((value, j) => value / columnSizes[j]);
}
