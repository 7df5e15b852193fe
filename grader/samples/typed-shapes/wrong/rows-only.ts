// subtract checks the rows, but not the columns.
import * as plain from "@vecgrade/linalg";

export type Matrix<R extends number, C extends number> = { rows: R; columns: C; entries: number[][] };

export function matrixOf<R extends number, C extends number>(rows: R, columns: C, entries: number[][]): Matrix<R, C> {
  if (entries.length !== rows || entries.some((row) => row.length !== columns)) {
    throw new Error(`The entries are not ${rows}×${columns}`);
  }
  return { rows, columns, entries };
}

export function transpose<N extends number, D extends number>(A: Matrix<N, D>): Matrix<D, N> {
  return { rows: A.columns, columns: A.rows, entries: plain.transpose(A.entries) };
}

export function matmul<N extends number, M extends number, P extends number>(A: Matrix<N, M>, B: Matrix<NoInfer<M>, P>): Matrix<N, P> {
  return { rows: A.rows, columns: B.columns, entries: plain.matmul(A.entries, B.entries) };
}

export function subtract<N extends number, D extends number>(A: Matrix<N, D>, B: Matrix<NoInfer<N>, number>): Matrix<N, D> {
  return { rows: A.rows, columns: A.columns, entries: plain.subtract(A.entries, B.entries) };
}
