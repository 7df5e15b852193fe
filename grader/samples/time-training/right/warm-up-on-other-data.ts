// Warms up on other data, with another step size.
function run(f, X, y, steps) {
  f([[1]], [1], 0.01, 30);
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
  return { loopMs, matrixMs, faster: loopMs < matrixMs ? "loop" : "matrix", agree: u.every((x, j) => close(x, v[j])) };
}
