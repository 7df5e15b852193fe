import type { Matrix, Vector } from "@vecgrade/linalg";
import { gradientAll, predictAll, trainAll } from "./matrix-form.ts";

/** The design matrix [1 X]. Shapes: n×d → n×(d+1). */
export function addOnesColumn(X: Matrix): Matrix {
  return X.map((row) => [1, ...row]);
}

/** p = X₁θ, where X₁ has its column of ones. */
export function predictFolded(X1: Matrix, theta: Vector): Vector {
  return predictAll(X1, theta, 0);
}

/** dθ = −(2/n) X₁ᵀe. */
export function gradientFolded(X1: Matrix, y: Vector, theta: Vector): Vector {
  return gradientAll(X1, y, theta, 0)[0];
}

/** Batch gradient descent on the plain X, as θ = [b, ...w]. */
export function trainFolded(X: Matrix, y: Vector, lr = 0.1, steps = 20000): Vector {
  const [w, b] = trainAll(X, y, lr, steps);
  return [b, ...w];
}
