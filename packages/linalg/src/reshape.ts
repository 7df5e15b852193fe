import { columnsOf, lengthOf, type Matrix, type Vector } from "./shape.ts";

/** Aᵀ[j][i] = A[i][j]. Shapes: n×d → d×n. */
export function transpose(A: Matrix): Matrix {
  const d = columnsOf(A, "transpose");
  const n = A.length;
  const columns: Matrix = [];
  for (let j = 0; j < d; j++) {
    const column: Vector = [];
    for (let i = 0; i < n; i++) column[i] = A[i][j];
    columns[j] = column;
  }
  return columns;
}

/** A vector as a matrix with one column. Shapes: n → n×1. */
export function colVector(v: Vector): Matrix {
  const n = lengthOf(v, "colVector");
  const column: Matrix = [];
  for (let i = 0; i < n; i++) column[i] = [v[i]];
  return column;
}

/** The entries of A, row by row. Shapes: n×d → n·d. */
export function flatten(A: Matrix): Vector {
  const d = columnsOf(A, "flatten");
  const n = A.length;
  const entries: Vector = [];
  for (let i = 0; i < n; i++) {
    for (let j = 0; j < d; j++) entries[i * d + j] = A[i][j];
  }
  return entries;
}
