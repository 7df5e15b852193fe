// @given
import * as plain from "@vecgrade/linalg";

/** An R×C matrix. It has the fields `rows`, `columns` and `entries`, which is a list of rows. */
export type Matrix<R extends number, C extends number> = { rows: R; columns: C; entries: number[][] };

/** The entries as a matrix of this shape. Throws if they have another. */
export function matrixOf<R extends number, C extends number>(rows: R, columns: C, entries: number[][]): Matrix<R, C> {
  if (entries.length !== rows || entries.some((row) => row.length !== columns)) {
    throw new Error(`The entries are not ${rows}×${columns}`);
  }
  return { rows, columns, entries };
}

/** Shapes: n×d → d×n. */
export function transpose<N extends number, D extends number>(A: Matrix<N, D>): Matrix<D, N> {
  // @given
  return { rows: A.columns, columns: A.rows, entries: plain.transpose(A.entries) };
}

/** Shapes: n×m, m×p → n×p. */
export function matmul<N extends number, M extends number, P extends number>(
  A: Matrix<N, M>,
  B: Matrix<NoInfer<M>, P>,
): Matrix<N, P> {
  // @given
  return { rows: A.rows, columns: B.columns, entries: plain.matmul(A.entries, B.entries) };
}

/** Shapes: n×d, n×d → n×d. */
export function subtract<N extends number, D extends number>(A: Matrix<N, D>, B: NoInfer<Matrix<N, D>>): Matrix<N, D> {
  // @given
  return { rows: A.rows, columns: A.columns, entries: plain.subtract(A.entries, B.entries) };
}
