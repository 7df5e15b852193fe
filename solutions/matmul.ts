import type { Matrix, Vector } from "@vecgrade/linalg";

/** a·b = Σ a[i] b[i]. Shapes: n, n → one number. */
export function dotProduct(a: Vector, b: Vector): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

/** The rows of A become the columns of the result. Shapes: n×d → d×n. */
export function transpose(A: Matrix): Matrix {
  return A[0].map((_, j) => A.map((row) => row[j]));
}

/** Entry [i][j] is row i of A dotted with column j of B. Shapes: n×m, m×p → n×p. */
export function matmul(A: Matrix, B: Matrix): Matrix {
  const columns = transpose(B);
  return A.map((row) => columns.map((column) => dotProduct(row, column)));
}
