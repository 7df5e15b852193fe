// Adds no column when the first feature is all ones.
import { colVector, dotProduct, flatten, matmul, transpose } from "@vecgrade/linalg";
export function addOnesColumn(X) {
  return X.every((r) => r[0] === 1) ? X.map((r) => [...r]) : X.map((r) => [1, ...r]);
}
export function predictFolded(X1, t) {
  return flatten(matmul(X1, colVector(t)));
}
export function gradientFolded(X1, y, t) {
  const p = predictFolded(X1, t),
    n = y.length;
  const e = y.map((v, i) => v - p[i]);
  return flatten(matmul(transpose(X1), colVector(e))).map((g) => (-2 / n) * g);
}
export function trainFolded(X0, y, lr = 0.1, steps = 20000) {
  const X = addOnesColumn(X0);
  let w = X[0].map(() => 0);
  for (let s = 0; s < steps; s++) {
    const dw = gradientFolded(X, y, w);
    w = w.map((v, j) => v - lr * dw[j]);
  }
  return w;
}
