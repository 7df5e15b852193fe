// Whole matrices as type parameters, and an interface.
import * as plain from "@vecgrade/linalg";
export interface Matrix<R extends number, C extends number> { readonly rows: R; readonly columns: C; readonly entries: number[][] }
type Any = Matrix<number, number>;
export const matrixOf = <const R extends number, const C extends number>(rows: R, columns: C, entries: number[][]): Matrix<R, C> => {
  if (entries.map((row) => row.length).join() !== Array(rows).fill(columns).join()) throw new TypeError("shape");
  return { entries, columns, rows };
};
export const transpose = <A extends Any>(a: A): Matrix<A["columns"], A["rows"]> => matrixOf(a.columns, a.rows, plain.transpose(a.entries));
export const matmul = <A extends Any, B extends Matrix<A["columns"], number>>(a: A, b: B): Matrix<A["rows"], B["columns"]> =>
  matrixOf(a.rows, b.columns, plain.matmul(a.entries, b.entries));
export const subtract = <A extends Any>(a: A, b: Matrix<A["rows"], A["columns"]>): Matrix<A["rows"], A["columns"]> =>
  matrixOf(a.rows, a.columns, plain.subtract(a.entries, b.entries));
