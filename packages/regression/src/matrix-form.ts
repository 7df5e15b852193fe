import { colVector, dotProduct, flatten, type Matrix, matmul, type Vector } from "@vecgrade/linalg";

/** The weights and the bias. */
export type Model = [w: Vector, b: number];

/** p = Xw + b. Shapes: n×d, d → n. */
export function predictAll(X: Matrix, w: Vector, b: number): Vector {
  return flatten(matmul(X, colVector(w))).map((p) => p + b);
}

/** e = y − p. Shapes: n×d, n, d → n. */
export function errorsAll(X: Matrix, y: Vector, w: Vector, b: number): Vector {
  if (y.length !== X.length) throw new RangeError(`X has ${X.length} rows, but y has ${y.length} entries`);
  return predictAll(X, w, b).map((p, i) => y[i] - p);
}

/** The mean squared error, e·e / n. */
export function lossAll(X: Matrix, y: Vector, w: Vector, b: number): number {
  const e = errorsAll(X, y, w, b);
  return dotProduct(e, e) / e.length;
}

/** dw = −(2/n) Xᵀe and db = −(2/n) Σe. */
export function gradientAll(X: Matrix, y: Vector, w: Vector, b: number): Model {
  const scaled = errorsAll(X, y, w, b).map((e) => (-2 / y.length) * e);
  return [matmul([scaled], X)[0], scaled.reduce((sum, e) => sum + e, 0)];
}

/** Where descent starts: every weight and the bias at 0. */
export function zeroModel(X: Matrix): Model {
  return [X[0].map(() => 0), 0];
}

/** One update: w ← w − lr·dw and b ← b − lr·db, both from the same gradient. */
export function descend(X: Matrix, y: Vector, [w, b]: Model, lr: number): Model {
  const [dw, db] = gradientAll(X, y, w, b);
  return [w.map((weight, j) => weight - lr * dw[j]), b - lr * db];
}

/** Batch gradient descent from zero, for exactly `steps` updates. */
export function trainAll(X: Matrix, y: Vector, lr = 0.1, steps = 20000): Model {
  let model = zeroModel(X);
  for (let step = 0; step < steps; step++) model = descend(X, y, model, lr);
  return model;
}
