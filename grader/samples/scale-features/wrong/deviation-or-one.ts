// Guards with `|| 1`, which misses a constant column of decimals.
import { colVector, dotProduct, flatten, matmul, solve, transpose } from "@vecgrade/linalg";
const avg = (v) => v.reduce((s, x) => s + x, 0) / v.length;
const sd = (c) => Math.sqrt(avg(c.map((x) => (x - avg(c)) ** 2)));
export function fitScaler(X) {
  const cols = transpose(X);
  return { mean: cols.map(avg), std: cols.map((c) => sd(c) || 1) };
}
export function applyScaler(X, { mean, std }) {
  return X.map((row, i) => row.map((x, j) => (x - mean[j]) / std[j]));
}
export function unscaleModel(w, b, { mean, std }) {
  const raw = w.map((v, j) => v / std[j]);
  return [raw, b - dotProduct(raw, mean)];
}
