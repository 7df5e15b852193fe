// Gets dw and db from one product, with the ones last and the factor put into the transpose.
import { colVector, dotProduct, flatten, matmul, transpose } from "@vecgrade/linalg";
export function gradientAll(X, y, w, b) {
  const n = y.length,
    X1 = X.map((r) => [...r, 1]);
  const r = matmul(X1, colVector([...w, b])).map(([p], i) => [p - y[i]]);
  const g = matmul(
    transpose(X1).map((c) => c.map((x) => (2 * x) / n)),
    r,
  ).flat();
  const db = g.pop();
  return [g, db];
}
