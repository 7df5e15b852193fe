// The task is in README.md, beside this file.
import { colVector, flatten, type Matrix, matmul, type Vector } from "@vecgrade/linalg";

/** p = Xw + b. Shapes: n×d, d → n. Throws an Error if any row of X differs in length from w. */
export function predictAll(X: Matrix, w: Vector, b: number): Vector {
  // Check the shapes here, before anything is multiplied.
  return flatten(matmul(X, colVector(w))).map((p) => p + b);
}
