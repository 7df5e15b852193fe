// 10 ^ -6 is not a power.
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

export function isCorrectGradient(candidate: Gradient): boolean {
  const X = [[1, 2], [3, -1], [-2, 4]];
  const y = [7, 5, -3];
  const [dw, db] = candidate(X, y, [2, -3], 6);
  const [rightDw, rightDb] = gradientLoop(X, y, [2, -3], 6);
  const close = (a: number, b: number) => Math.abs(a - b) < (10 ^ -6);
  if (dw.length !== rightDw.length) return false;
  return dw.every((x, j) => close(x, rightDw[j])) && close(db, rightDb);
}
