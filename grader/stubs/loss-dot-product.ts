// The task is in README.md, beside this file.
import { colVector, flatten, type Matrix, matmul, type Vector } from "@vecgrade/linalg";

/** p = Xw + b. Shapes: n×d, d → n. */
export function predictAll(X: Matrix, w: Vector, b: number): Vector {
  return flatten(matmul(X, colVector(w))).map((p) => p + b);
}

/** The mean squared error, e·e / n, where e = y − p. Shapes: n×d, n, d → one number. */
export function lossAll(X: Matrix, y: Vector, w: Vector, b: number): number {
  const p = predictAll(X, w, b);
  // This loop gives the right number. Replace it with one call to the library's dotProduct.
  let total = 0;
  for (let i = 0; i < y.length; i++) total += (y[i] - p[i]) ** 2;
  return total / y.length;
}
