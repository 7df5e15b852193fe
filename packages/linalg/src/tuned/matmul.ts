import { type Matrix, productShape, type Vector } from "../matrix.ts";
import { withKernels } from "./kernels.ts";

/** The plain `matmul`, bit for bit, and much faster on large matrices. Shapes: n×m · m×p → n×p. */
export function matmul(A: Matrix, B: Matrix): Matrix {
  const { n, m, p } = productShape(A, B);
  const [aStrips, bStrips] = [Math.ceil(n / 4), Math.ceil(p / 4)];
  const lengths = { left: aStrips * 4 * m, right: bStrips * 4 * m, product: aStrips * bStrips * 16 };
  return withKernels(lengths, (kernels, { left, right, product }) => {
    for (let i = 0; i < n; i++) packRow(A[i], left, (i >> 2) * 4 * m + (i & 3));
    for (let k = 0; k < m; k++) packAcross(B[k], right, 4 * k, 4 * m);
    kernels.multiply(left.byteOffset, right.byteOffset, product.byteOffset, aStrips, bStrips, m);
    return Array.from({ length: n }, (_, i) => unpackRow(product, i * bStrips * 4, p));
  });
}

function packRow(row: Vector, strips: Float64Array, start: number): void {
  for (let k = 0; k < row.length; k++) strips[start + 4 * k] = row[k];
}

function packAcross(row: Vector, strips: Float64Array, start: number, stripLength: number): void {
  for (let j = 0; j < row.length; j++) strips[start + (j >> 2) * stripLength + (j & 3)] = row[j];
}

function unpackRow(entries: Float64Array, start: number, length: number): Vector {
  const row: Vector = new Array(length);
  for (let j = 0; j < length; j++) row[j] = entries[start + j];
  return row;
}
