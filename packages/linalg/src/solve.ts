import { columnsOf, lengthOf, type Matrix, type Vector } from "./matrix.ts";

/**
 * A balanced matrix whose inverse has an entry this large is within 1e-12 of a singular one, and the rounding in a
 * long sum, such as an entry of XᵀX, can be nearly that much.
 */
const LARGEST_INVERSE = 1e12;

/** The x with Ax = v, by Gaussian elimination. Shapes: n×n, n → n. Throws if A is singular to within rounding. */
export function solve(A: Matrix, v: Vector): Vector {
  const n = columnsOf(A, "solve");
  if (A.length !== n || lengthOf(v, "solve") !== n) {
    throw new RangeError(`solve needs an n×n matrix and n values, but got ${A.length}×${n} and ${v.length}`);
  }
  if (!A.every((row) => row.every(Number.isFinite))) {
    throw new RangeError("solve: the matrix has an entry that is not a finite number");
  }

  // Elimination turns [A | I | v] into [I | A⁻¹ | x]. The inverse is carried along because the pivots alone can all
  // look healthy in a singular matrix.
  const { rowScales, columnScales } = balance(A);
  const rows = A.map((row, i) => [
    ...columnScales.map((scale, j) => row[j] * rowScales[i] * scale),
    ...columnScales.map((_, j) => (i === j ? 1 : 0)),
    v[i] * rowScales[i],
  ]);

  for (let k = 0; k < n; k++) {
    let best = k;
    for (let i = k + 1; i < n; i++) if (Math.abs(rows[i][k]) > Math.abs(rows[best][k])) best = i;
    [rows[k], rows[best]] = [rows[best], rows[k]];
    const pivot = rows[k][k];
    for (let j = k; j <= 2 * n; j++) rows[k][j] /= pivot;
    for (let i = 0; i < n; i++) {
      if (i === k) continue;
      const factor = rows[i][k];
      for (let j = k; j <= 2 * n; j++) rows[i][j] -= factor * rows[k][j];
    }
  }

  const invertible = rows.every((row) => row.slice(n, 2 * n).every((entry) => Math.abs(entry) < LARGEST_INVERSE));
  if (!invertible) throw new RangeError("solve: the matrix is singular");
  return rows.map((row, i) => row[2 * n] * columnScales[i]);
}

/**
 * Factors for the rows and columns of a square A that bring the largest entry of each near 1, whatever their units.
 * They are powers of two, so multiplying by them rounds nothing.
 */
function balance(A: Matrix): { rowScales: Vector; columnScales: Vector } {
  const n = A.length;
  const rowScales: Vector = new Array(n).fill(1);
  const columnScales: Vector = new Array(n).fill(1);
  // Each pass goes half of the way, which treats rows and columns alike and keeps a symmetric matrix symmetric.
  for (let pass = 0, settled = false; pass < 64 && !settled; pass++) {
    const rowSizes: Vector = new Array(n).fill(0);
    const columnSizes: Vector = new Array(n).fill(0);
    for (let i = 0; i < n; i++) {
      for (let j = 0; j < n; j++) {
        const size = Math.abs(A[i][j] * rowScales[i] * columnScales[j]);
        if (size > rowSizes[i]) rowSizes[i] = size;
        if (size > columnSizes[j]) columnSizes[j] = size;
      }
    }
    settled = true;
    for (let i = 0; i < n; i++) {
      const [forRow, forColumn] = [halfway(rowSizes[i]), halfway(columnSizes[i])];
      rowScales[i] *= forRow;
      columnScales[i] *= forColumn;
      if (forRow !== 1 || forColumn !== 1) settled = false;
    }
  }
  return { rowScales, columnScales };
}

/** A power of two near 1/√size. */
function halfway(size: number): number {
  return size === 0 ? 1 : 2 ** -Math.round(Math.log2(size) / 2);
}
