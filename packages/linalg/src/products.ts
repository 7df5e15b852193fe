import { lengthOf, type Matrix, productShape, type Vector } from "./shape.ts";

/** a·b = Σ a[i] b[i], for two vectors of the same length. */
export function dotProduct(a: Vector, b: Vector): number {
  const n = lengthOf(a, "dotProduct");
  if (n !== lengthOf(b, "dotProduct")) throw new RangeError(`dotProduct: the lengths ${n} and ${b.length} differ`);
  let sum = 0;
  for (let i = 0; i < n; i++) sum += a[i] * b[i];
  return sum;
}

/** (AB)[i][j] = Σ A[i][k] B[k][j]. Shapes: n×m · m×p → n×p. */
export function matmul(A: Matrix, B: Matrix): Matrix {
  const { n, m, p } = productShape(A, B);
  const product: Matrix = [];
  for (let i = 0; i < n; i++) {
    const left = A[i];
    const row: Vector = [];
    for (let j = 0; j < p; j++) {
      let sum = 0;
      for (let k = 0; k < m; k++) sum += left[k] * B[k][j];
      row[j] = sum;
    }
    product[i] = row;
  }
  return product;
}
