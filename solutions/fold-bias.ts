// @given
import { colVector, flatten, type Matrix, matmul, transpose, type Vector } from "@vecgrade/linalg";

/** X with a column of ones in front. Shapes: n×d → n×(d+1). */
export function addOnesColumn(X: Matrix): Matrix {
  return X.map((row) => [1, ...row]);
}

/** p = X1·theta, where X1 already has its ones. Shapes: n×(d+1), d+1 → n. */
export function predictFolded(X1: Matrix, theta: Vector): Vector {
  return flatten(matmul(X1, colVector(theta)));
}

/** The gradient −(2/n) X1ᵀe, where e = y − p. Shapes: n×(d+1), n, d+1 → d+1. */
export function gradientFolded(X1: Matrix, y: Vector, theta: Vector): Vector {
  const e = predictFolded(X1, theta).map((p, i) => y[i] - p);
  return flatten(matmul(transpose(X1), colVector(e))).map((sum) => (-2 / y.length) * sum);
}

/** Exactly `steps` updates of gradient descent from zero, on the plain X. Returns theta, bias first. */
export function trainFolded(X: Matrix, y: Vector, lr = 0.1, steps = 20000): Vector {
  const X1 = addOnesColumn(X);
  let theta = X1[0].map(() => 0);
  for (let step = 0; step < steps; step++) {
    const gradient = gradientFolded(X1, y, theta);
    theta = theta.map((value, j) => value - lr * gradient[j]);
  }
  return theta;
}
