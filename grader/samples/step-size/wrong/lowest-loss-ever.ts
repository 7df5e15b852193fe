// Judges a candidate by the lowest loss in its history, not by the last.
import { colVector, dotProduct, flatten, matmul, solve, transpose } from "@vecgrade/linalg";
const err = (X, y, w, b) => X.map((r, i) => y[i] - dotProduct(r, w) - b);
const mse = (e) => dotProduct(e, e) / e.length;
export function lossHistory(X, y, lr, steps) {
  let w = X[0].map(() => 0),
    b = 0;
  const out = [mse(err(X, y, w, b))];
  for (let t = 0; t < steps; t++) {
    const e = err(X, y, w, b),
      k = (2 * lr) / y.length;
    w = w.map((v, j) => v + k * dotProduct(transpose(X)[j], e));
    b += k * e.reduce((s, x) => s + x);
    out.push(mse(err(X, y, w, b)));
  }
  return out;
}
export function pickStepSize(X, y, candidates, steps) {
  const fin = (lr) => Math.min(...lossHistory(X, y, lr, steps).filter(isFinite));
  let best = candidates[0],
    low = Infinity;
  for (const lr of candidates) {
    const l = fin(lr);
    if (l < low) {
      low = l;
      best = lr;
    }
  }
  return best;
}
