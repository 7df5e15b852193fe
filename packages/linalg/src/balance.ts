import type { Matrix, Vector } from "./shape.ts";

/**
 * Factors for the rows and columns of a square A that bring the largest entry of each near 1, whatever their units.
 * They are powers of two, so multiplying by them rounds nothing.
 */
export function balance(A: Matrix): { rowScales: Vector; columnScales: Vector } {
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
