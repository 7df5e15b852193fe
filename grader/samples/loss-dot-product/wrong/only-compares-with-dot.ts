// Compares its own sum with dotProduct, and returns its own.
import { colVector, dotProduct, flatten, matmul, transpose } from "@vecgrade/linalg";
export function predictAll(X, w, b) {
  return flatten(matmul(X, colVector(w))).map((p) => p + b);
}
export function lossAll(X, y, w, b) {
  const p = predictAll(X, w, b);
  const e = y.map((t, i) => t - p[i]);
  const t = e.reduce((s, x) => s + x * x, 0);
  if (Math.abs(t - dotProduct(e, e)) > 1e-6) throw new Error("differ");
  return t / e.length;
}
