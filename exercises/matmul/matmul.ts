// The task is in README.md, beside this file.
import type { Matrix, Vector } from "@vecgrade/linalg";

/** a·b = Σ a[i] b[i]. Shapes: n, n → one number. */
export function dotProduct(a: Vector, b: Vector): number {
  throw new Error("dotProduct is not written yet");
}

/** The rows of A become the columns of the result. Shapes: n×d → d×n. */
export function transpose(A: Matrix): Matrix {
  throw new Error("transpose is not written yet");
}

/** Entry [i][j] is row i of A dotted with column j of B. Shapes: n×m, m×p → n×p. */
export function matmul(A: Matrix, B: Matrix): Matrix {
  throw new Error("matmul is not written yet");
}
