// The task is in README.md, beside this file.
import type { Matrix, Vector } from "@vecgrade/linalg";

/** Anything that claims to return [dw, db]. */
export type Gradient = (X: Matrix, y: Vector, w: Vector, b: number) => [Vector, number];

/** The version that is known to work. Shapes: n×d, n, d → d, one number. */
export function gradientLoop(X: Matrix, y: Vector, w: Vector, b: number): [Vector, number] {
  const dw = w.map(() => 0);
  let db = 0;
  for (let i = 0; i < X.length; i++) {
    let error = y[i] - b;
    for (let j = 0; j < w.length; j++) error -= X[i][j] * w[j];
    for (let j = 0; j < w.length; j++) dw[j] -= (2 / X.length) * error * X[i][j];
    db -= (2 / X.length) * error;
  }
  return [dw, db];
}

/** Whether the candidate agrees with gradientLoop to six decimals, on inputs of your own choice. */
export function isCorrectGradient(candidate: Gradient): boolean {
  throw new Error("isCorrectGradient is not written yet");
}
