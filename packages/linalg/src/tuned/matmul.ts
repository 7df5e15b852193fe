import { type Matrix, productShape, type Vector } from "../matrix.ts";
import { withKernels } from "./kernels.ts";

/** The plain `matmul`, bit for bit, and much faster on large matrices. Shapes: n×m · m×p → n×p. */
export function matmul(A: Matrix, B: Matrix): Matrix {
  const { n, m, p } = productShape(A, B);
  const [aStrips, bStrips] = [Math.ceil(n / 4), Math.ceil(p / 4)];
  const lengths = { left: aStrips * 4 * m, right: bStrips * 4 * m, product: aStrips * bStrips * 16 };
  return withKernels(lengths, (kernels, { left, right, product }) => {
    for (let i = 0; i < n; i += 4) packStrip(A, i, left, i * m);
    for (let k = 0; k < m; k++) packAcross(B[k], right, 4 * k, 4 * m);
    kernels.multiply(left.byteOffset, right.byteOffset, product.byteOffset, aStrips, bStrips, m);
    // A copy of a row that already holds fractions is quicker to fill than a new one, which would change its form.
    const blank: Vector = new Array(p).fill(0.5);
    return Array.from({ length: n }, (_, i) => unpackRow(product, i * bStrips * 4, blank.slice()));
  });
}

/** Packs the four rows from `top` on. Past the end the last row stands in, and what is made of it is never read. */
function packStrip(A: Matrix, top: number, strips: Float64Array, at: number): void {
  const first = A[top];
  const second = A[Math.min(top + 1, A.length - 1)];
  const third = A[Math.min(top + 2, A.length - 1)];
  const fourth = A[Math.min(top + 3, A.length - 1)];
  for (let k = 0; k < first.length; k++, at += 4) {
    strips[at] = first[k];
    strips[at + 1] = second[k];
    strips[at + 2] = third[k];
    strips[at + 3] = fourth[k];
  }
}

function packAcross(row: Vector, strips: Float64Array, at: number, stripLength: number): void {
  let j = 0;
  for (; j + 3 < row.length; j += 4, at += stripLength) {
    strips[at] = row[j];
    strips[at + 1] = row[j + 1];
    strips[at + 2] = row[j + 2];
    strips[at + 3] = row[j + 3];
  }
  for (; j < row.length; j++) strips[at++] = row[j];
}

function unpackRow(entries: Float64Array, start: number, row: Vector): Vector {
  for (let j = 0; j < row.length; j++) row[j] = entries[start + j];
  return row;
}
