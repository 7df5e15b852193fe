// Only 1,000 steps of size 0.01 on scaled features, which is enough.
import { colVector, dotProduct, flatten, matmul, solve, transpose } from "@vecgrade/linalg";
const avg = (v) => v.reduce((s, x) => s + x, 0) / v.length;
const scaler = (X) => {
  const C = transpose(X),
    mu = C.map(avg),
    sd = C.map((c, j) => Math.sqrt(avg(c.map((x) => (x - mu[j]) ** 2))) || 1);
  return (A) => A.map((r) => [1, ...r.map((x, j) => (x - mu[j]) / sd[j])]);
};
export function predictPrices(trainX, trainY, newX) {
  const f = scaler(trainX),
    Z = f(trainX),
    n = Z.length;
  let t = Z[0].map(() => 0);
  for (let s = 0; s < 1000; s++) {
    const e = flatten(matmul(Z, colVector(t))).map((p, i) => trainY[i] - p);
    const g = flatten(matmul(transpose(Z), colVector(e))).map((v) => (-2 / n) * v);
    t = t.map((v, j) => v - 0.01 * g[j]);
  }
  return f(newX).map((r) => dotProduct(r, t));
}
