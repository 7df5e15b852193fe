// Operations on each entry by itself. None of them broadcasts.
import { columnsOf, type Matrix } from "./matrix.ts";

/** An n×d matrix of ones. */
export function ones(n: number, d: number): Matrix {
  if (![n, d].every((size) => Number.isInteger(size) && size > 0)) {
    throw new RangeError(`ones needs a number of rows and of columns, but got ${n} and ${d}`);
  }
  return Array.from({ length: n }, () => Array(d).fill(1));
}

/** Every entry of A times k. Shapes: n×d → n×d. */
export function scale(A: Matrix, k: number): Matrix {
  columnsOf(A, "scale");
  if (typeof k !== "number") throw new TypeError("scale needs a matrix and then one number");
  return A.map((row) => row.map((entry) => entry * k));
}

function combine(A: Matrix, B: Matrix, caller: string, operation: (a: number, b: number) => number): Matrix {
  const [left, right] = [A, B].map((M) => `${M?.length}×${columnsOf(M, caller)}`);
  if (left !== right) throw new RangeError(`${caller}: the shapes ${left} and ${right} differ`);
  return A.map((row, i) => row.map((entry, j) => operation(entry, B[i][j])));
}

/** A[i][j] + B[i][j]. Shapes: n×d, n×d → n×d. */
export function add(A: Matrix, B: Matrix): Matrix {
  return combine(A, B, "add", (a, b) => a + b);
}

/** A[i][j] − B[i][j]. Shapes: n×d, n×d → n×d. */
export function subtract(A: Matrix, B: Matrix): Matrix {
  return combine(A, B, "subtract", (a, b) => a - b);
}

/** A[i][j] × B[i][j], which is not the matrix product. Shapes: n×d, n×d → n×d. */
export function multiplyEntries(A: Matrix, B: Matrix): Matrix {
  return combine(A, B, "multiplyEntries", (a, b) => a * b);
}
