// Requires the sum of the differences to be within 1e-6.
function run(f, X, y, steps) {
  const t0 = performance.now();
  const m = f(X, y, 0.1, steps);
  return [performance.now() - t0, m];
}
const close = (a, b) => Math.abs(a - b) <= 1e-6;
export function timeTraining(L, M, X, y, steps = 20000) {
  const [loopMs, a] = run(L, X, y, steps);
  const [matrixMs, c] = run(M, X, y, steps);
  const u = a.flat(),
    v = c.flat();
  return {
    loopMs,
    matrixMs,
    faster: loopMs < matrixMs ? "loop" : "matrix",
    agree: u.reduce((s, x, j) => s + Math.abs(x - v[j]), 0) <= 1e-6,
  };
}
