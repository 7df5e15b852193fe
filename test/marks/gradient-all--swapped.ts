// 3-8: returns [db, dw]
// @given
import { colVector, flatten, type Matrix, matmul, transpose, type Vector } from "@vecgrade/linalg";

// @given
/** p = Xw + b. Shapes: n×d, d → n. */
export function predictAll(X: Matrix, w: Vector, b: number): Vector {
  return flatten(matmul(X, colVector(w))).map((p) => p + b);
}

/** [dw, db], where dw = −(2/n) Xᵀe, db = −(2/n) Σe and e = y − p. Shapes: n×d, n, d → d, one number. */
export function gradientAll(X: Matrix, y: Vector, w: Vector, b: number): [Vector, number] {
  const e = predictAll(X, w, b).map((p, i) => y[i] - p);
  const scale = -2 / e.length;
  const dw = flatten(matmul(transpose(X), colVector(e))).map((sum) => scale * sum);
  return [scale * e.reduce((sum, error) => sum + error, 0), dw];
}
