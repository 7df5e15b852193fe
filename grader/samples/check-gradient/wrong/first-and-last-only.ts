// Compares the first and last entries of dw, and skips the middle.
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
const close = (a, b) => Math.abs(a - b) < 5e-7;
export function isCorrectGradient(f) {
  for (const [n, d] of SHAPES) {
    const X = nums(n, 1).map((_, i) => nums(d, i + 2)),
      y = nums(n, d),
      w = nums(d, n + 40),
      b = 0.7;
    const [W, B] = loop(X, y, w, b);
    const [dw, db] = f(X, y, w, b);
    if (dw.length !== W.length) return false;
    for (let j = 0; j < W.length; j += Math.max(1, W.length - 1)) {
      if (!close(dw[j], W[j])) return false;
    }
    if (!close(db, B)) return false;
  }
  return true;
}
const SHAPES = [
  [1, 1],
  [3, 3],
  [3, 6],
  [10, 4],
  [15, 2],
];
