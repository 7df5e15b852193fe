// Leaves the type of entries as any.
import * as plain from "@vecgrade/linalg";
export type Matrix<R extends number, C extends number> = { rows: R; columns: C; entries: any };
export function matrixOf<R extends number, C extends number>(rows: R, columns: C, entries: number[][]): Matrix<R, C> {
  if (entries.length !== rows || entries.some((row) => row.length !== columns)) throw new Error("wrong shape");
  return { rows, columns, entries };
}
export function transpose<R extends number, C extends number>(A: Matrix<R, C>): Matrix<C, R> {
  return { rows: A.columns, columns: A.rows, entries: plain.transpose(A.entries) };
}
export function matmul<N extends number, M extends number, P extends number>(A: Matrix<N, M>, B: Matrix<NoInfer<M>, P>): Matrix<N, P> {
  return { rows: A.rows, columns: B.columns, entries: plain.matmul(A.entries, B.entries) };
}
export function subtract<R extends number, C extends number>(A: Matrix<R, C>, B: Matrix<NoInfer<R>, NoInfer<C>>): Matrix<R, C> {
  return { rows: A.rows, columns: A.columns, entries: plain.subtract(A.entries, B.entries) };
}
