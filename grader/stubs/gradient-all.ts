// The task is in README.md, beside this file.
import { colVector, flatten, type Matrix, matmul, transpose, type Vector } from "@vecgrade/linalg";

/** p = Xw + b. Shapes: n×d, d → n. */
export function predictAll(X: Matrix, w: Vector, b: number): Vector {
  return flatten(matmul(X, colVector(w))).map((p) => p + b);
}

/** [dw, db], where dw = −(2/n) Xᵀe, db = −(2/n) Σe and e = y − p. Shapes: n×d, n, d → d, one number. */
export function gradientAll(X: Matrix, y: Vector, w: Vector, b: number): [Vector, number] {
  throw new Error("gradientAll is not written yet");
}
