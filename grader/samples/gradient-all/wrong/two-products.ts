// Right numbers, but dw is the difference of two products, Xᵀy and pᵀX.
import { colVector, dotProduct, flatten, matmul, transpose } from "@vecgrade/linalg";
export function gradientAll(X, y, w, b) {
  const n = X.length;
  const p = flatten(matmul(X, colVector(w))).map((v) => v + b);
  const e = y.map((t, i) => t - p[i]);
  const dw = flatten(matmul(transpose(X), colVector(y)))
    .map((v, j) => v - matmul([p], X)[0][j])
    .map((g) => (-2 / n) * g);
  const db = (-2 / n) * e.reduce((s, v) => s + v, 0);
  return [dw, db];
}
