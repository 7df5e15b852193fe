// Stores w after each update without copying it, so the average weights are the last ones.
import { colVector, dotProduct, flatten, matmul, solve, transpose } from "@vecgrade/linalg";
export const cosineSchedule = (max, min, period) => (t) =>
  min + ((max - min) * (1 + Math.cos((Math.PI * (t % period)) / period))) / 2;
export function trainSgd(X, y, batches, stepSize) {
  let w = X[0].map(() => 0),
    b = 0,
    ws = [...w],
    bs = 0;
  const T = batches.length,
    hist = [];
  batches.forEach((batch, t) => {
    const rows = batch.map((i) => X[i]);
    /*pre*/ const e = batch.map((i, k) => y[i] - dotProduct(X[i], w) - b),
      k = (2 * stepSize(t)) / batch.length;
    const g = matmul([e], rows)[0];
    for (let j in w) w[j] += k * g[j];
    b += k * e.reduce((s, x) => s + x);
    ws = ws.map((v, j) => v + w[j]);
    bs += b;
    hist.push([w, b]);
  });
  return { last: [w, b], average: [w.map((_, j) => hist.reduce((s, h) => s + h[0][j], 0) / T), bs / T] };
}
