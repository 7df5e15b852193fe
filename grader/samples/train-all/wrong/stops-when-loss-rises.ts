// Stops as soon as the loss goes up.
function loop(X, y, w, b) {
  const n = X.length,
    dw = w.map(() => 0);
  let db = 0;
  X.forEach((r, i) => {
    const e = y[i] - r.reduce((p, x, j) => p + x * w[j], b);
    r.forEach((x, j) => (dw[j] += (-2 * e * x) / n));
    db += (-2 * e) / n;
  });
  return [dw, db];
}
const nums = (k, s) => Array.from({ length: k }, (_, i) => 3 * Math.cos(s * 2.1 + (i + 1) ** 2));
export function trainAll(X, y, lr = 0.1, steps = 20000) {
  let prev = 1 / 0;
  let w = X[0].map(() => 0),
    b = 0;
  for (let s = 0; s < steps; s++) {
    const [dw, db] = loop(X, y, w, b);
    w = w.map((v, j) => v - lr * dw[j]);
    b = b - lr * db;
    const L = X.reduce((t, r, i) => t + (y[i] - r.reduce((p, x, j) => p + x * w[j], b)) ** 2, 0);
    if (L > prev) break;
    prev = L;
  }
  return [w, b];
}
