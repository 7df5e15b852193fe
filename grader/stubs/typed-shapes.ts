// The task is in README.md, beside this file.
import * as plain from "@vecgrade/linalg";

/** An R×C matrix. It has the fields `rows`, `columns` and `entries`, which is a list of rows. */
export type Matrix<R, C> = any;

/** The entries as a matrix of this shape. Throws if they have another. */
export function matrixOf(rows: any, columns: any, entries: any): any {
  throw new Error("matrixOf is not written yet");
}

/** Shapes: n×d → d×n. */
export function transpose(A: any): any {
  return { rows: A.columns, columns: A.rows, entries: plain.transpose(A.entries) };
}

/** Shapes: n×m, m×p → n×p. */
export function matmul(
  A: any,
  B: any,
): any {
  return { rows: A.rows, columns: B.columns, entries: plain.matmul(A.entries, B.entries) };
}

/** Shapes: n×d, n×d → n×d. */
export function subtract(A: any, B: any): any {
  return { rows: A.rows, columns: A.columns, entries: plain.subtract(A.entries, B.entries) };
}
