import { colVector, dotProduct, flatten, type Matrix, matmul, solve, transpose, type Vector } from "@vecgrade/linalg";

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
export function afterUpdate(X: Matrix, y: Vector, [w, b]: Model, lr: number): Model {
  const [dw, db] = gradientAll(X, y, w, b);
  return [w.map((weight, j) => weight - lr * dw[j]), b - lr * db];
}

/** Batch gradient descent from zero, for exactly `steps` updates. */
export function trainAll(X: Matrix, y: Vector, lr = 0.1, steps = 20000): Model {
  let model = zeroModel(X);
  for (let step = 0; step < steps; step++) model = afterUpdate(X, y, model, lr);
  return model;
}

/** The `steps + 1` losses of batch descent, the first before any update. A diverging run's are not all finite. */
export function lossHistory(X: Matrix, y: Vector, lr: number, steps: number): Vector {
  let model = zeroModel(X);
  const losses = [lossAll(X, y, ...model)];
  for (let step = 0; step < steps; step++) {
    model = afterUpdate(X, y, model, lr);
    losses.push(lossAll(X, y, ...model));
  }
  return losses;
}

/** The first candidate with the lowest finite loss after `steps` updates. */
export function pickStepSize(X: Matrix, y: Vector, candidates: Vector, steps: number): number {
  const losses = candidates.map((lr) => lossAll(X, y, ...trainAll(X, y, lr, steps)));
  const best = losses.indexOf(Math.min(...losses.filter(Number.isFinite), Number.MAX_VALUE));
  if (best < 0) throw new RangeError(`None of the step sizes [${candidates.join(", ")}] gives a finite loss`);
  return candidates[best];
}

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

/** The θ, bias first, with X₁ᵀX₁θ = X₁ᵀy. Throws when X₁ᵀX₁ cannot be inverted. */
export function solveNormal(X: Matrix, y: Vector): Vector {
  const X1 = addOnesColumn(X);
  return solve(matmul(transpose(X1), X1), matmul([y], X1)[0]);
}
