// The task is in README.md, beside this file.
import { colVector, flatten, type Matrix, matmul, transpose, type Vector } from "@vecgrade/linalg";

/** X with a column of ones in front. Shapes: n×d → n×(d+1). */
export function addOnesColumn(X: Matrix): Matrix {
  throw new Error("addOnesColumn is not written yet");
}

/** p = X1·theta, where X1 already has its ones. Shapes: n×(d+1), d+1 → n. */
export function predictFolded(X1: Matrix, theta: Vector): Vector {
  throw new Error("predictFolded is not written yet");
}

/** The gradient −(2/n) X1ᵀe, where e = y − p. Shapes: n×(d+1), n, d+1 → d+1. */
export function gradientFolded(X1: Matrix, y: Vector, theta: Vector): Vector {
  throw new Error("gradientFolded is not written yet");
}

/** Exactly `steps` updates of gradient descent from zero, on the plain X. Returns theta, bias first. */
export function trainFolded(X: Matrix, y: Vector, lr = 0.1, steps = 20000): Vector {
  throw new Error("trainFolded is not written yet");
}
