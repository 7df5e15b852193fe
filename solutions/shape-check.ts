import { colVector, flatten, type Matrix, matmul, type Vector } from "@vecgrade/linalg";

/** p = Xw + b. Shapes: n×d, d → n. Throws an Error if any row of X differs in length from w. */
export function predictAll(X: Matrix, w: Vector, b: number): Vector {
  // @stub // Check the shapes here, before anything is multiplied.
  const misfit = X.find((row) => row.length !== w.length);
  if (misfit) throw new Error(`w has length ${w.length}, but a row of X has length ${misfit.length}`);
  // @given
  return flatten(matmul(X, colVector(w))).map((p) => p + b);
}
